// The chapters of the form, or its weekdays, and the user's own pages among them: a card for each.
import { make } from '../player/dom.js';
import { Card, sectionsOf } from './card.js';
import { freeHeading, missingLevel, newChapter } from './chapters.js';
import { announce } from './field.js';
import { isFor } from './group.js';
import { button, enable, icon, label, write } from './parts.js';

/** @typedef {import('./types.js').Edit} Edit */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./session.js').Session} Session */

const ROLES = /** @type {const} */ (['chapter', 'text']);

/**
 * It goes below the last card. A page with nothing to print would be an error, so it has words.
 * @param {Outline} outline
 * @returns {Edit[]}
 */
function newPage(outline) {
  const last = sectionsOf(outline, ...ROLES).filter((one) => !one.designed).pop();
  const section = freeHeading(outline, 'text New page');
  return [
    { do: 'add', section, other: last && last.heading, after: true },
    { do: 'set', section, key: 'text', value: 'Your words go here.' },
  ];
}

export class Cards {
  /**
   * @param {Session} session
   * @param {Outline} outline
   */
  constructor(session, { kind, isGame }) {
    const { catalogue } = session;
    this.session = session;
    this.hasChapters = catalogue.kinds[kind].hasChapters;
    this.hasPages = isFor(catalogue.text, kind) && !isGame;
    this.hasWeek = false;
    /** @type {Card[]} as they stand */
    this.cards = [];
    this.list = make('div', { class: 'cards' });
    this.note = make('p', { class: 'help' });
    this.adders = [...catalogue.weekdays, ''].map((name) =>
      button({ class: 'button', value: name },
        () => session.edit('', (outline) => ({ edits: newChapter(catalogue, outline, name) })),
        icon('add'), name ? label(name) : `Add a ${isGame ? 'level' : 'chapter'}`));
    const pageAdder = button({ class: 'button' }, () => this.addPage(), icon('add'), 'Add a page');
    pageAdder.hidden = !this.hasPages;
    this.title = make('h2', {});
    this.element = make('section', { class: 'group' },
      make('div', { class: 'group-head' }, this.title), this.note, this.list,
      make('div', { class: 'adders' }, ...this.adders, pageAdder));
  }

  get movable() {
    return this.cards.filter((card) => card.isMovable);
  }

  /**
   * A card serves a position among those of its role, so most edits leave every card in its place.
   * @param {Outline} outline
   */
  arrange(outline) {
    const old = outline.hasWeek === this.hasWeek ? this.cards : [];
    this.hasWeek = outline.hasWeek;
    const roles = this.hasPages ? ROLES : ROLES.slice(0, 1), counts = { chapter: 0, text: 0 };
    const cards = sectionsOf(outline, ...roles).map((written) => {
      const role = /** @type {'chapter' | 'text'} */ (written.role), index = counts[role]++;
      return old.find((card) => card.home.find(outline) === written) ||
        new Card(this.session, outline, role, index, (card, by) => this.move(card, by));
    });
    for (const card of this.cards) if (!cards.includes(card)) card.element.remove();
    this.cards = cards;
    cards.forEach(({ element }, at) => {
      const there = this.list.children[at] || null;
      if (there !== element) this.list.insertBefore(element, there);
    });
  }

  /** @param {Outline} outline */
  show(outline) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = this.list.contains(focused);
    this.arrange(outline);
    for (const card of this.cards) card.show(outline);
    this.movable.forEach((card, at, all) => {
      enable(card.up, at > 0);
      enable(card.down, at < all.length - 1);
    });

    const { hasWeek } = outline, chapters = sectionsOf(outline, 'chapter');
    const what = hasWeek ? 'Weekdays' : outline.isGame ? 'Levels' : 'Chapters';
    const title = `${what}${this.hasPages ? ' and pages' : ''}`;
    write(this.title, title);
    this.element.setAttribute('aria-label', title);
    const isFull = outline.isGame && !missingLevel(this.session.catalogue, outline);
    for (const adder of this.adders)
      adder.hidden = adder.value
        ? !hasWeek || chapters.some((chapter) => chapter.heading.toLowerCase() === adder.value)
        : !this.hasChapters || isFull || (hasWeek && chapters.length > 0);
    this.note.hidden = hasWeek ? chapters.length > 0 : !outline.isDated;
    write(this.note, hasWeek ? 'With none of its own, the spec has the usual weekdays.'
      : 'Chapters with no count share the dates. For a week that gets harder, remove them all.');
    const heir = focused.isConnected ? focused : this.adders.find((one) => !one.hidden);
    if (heir && hadFocus && !this.list.contains(document.activeElement)) heir.focus();
  }

  addPage() {
    this.session.edit('', (outline) => ({ edits: newPage(outline) }));
    announce(this.element, 'text', (outline) => sectionsOf(outline, 'text').pop());
  }

  /**
   * Two cards of one role stay where they are and show each other's section, so the fold and the
   * focus move instead.
   * @param {Card} card
   * @param {number} by
   */
  move(card, by) {
    const other = this.movable[this.movable.indexOf(card) + by];
    if (!other) return;
    if (other.home.role === card.home.role) {
      [card.fold.open, other.fold.open] = [other.fold.open, card.fold.open];
      (by < 0 ? other.up : other.down).focus();
    } else {
      // A second click may come before the server has answered the first.
      this.cards = this.cards.map((one) => (one === card ? other : one === other ? card : one));
    }
    this.session.edit('', (outline) => {
      const one = card.home.find(outline), beside = other.home.find(outline);
      if (!one || !beside) return { edits: [] };
      const after = by > 0;
      return { edits: [{ do: 'move', section: one.heading, other: beside.heading, after }] };
    });
  }
}
