// The form, built from the key table: its sections, the search, and each diagnostic's place.
import { byId, inputById, make } from '../player/dom.js';
import { Cards } from './cards.js';
import { Field, announce } from './field.js';
import { Group, isFor, keysFor } from './group.js';
import { elsewhere, messageOf } from './messages.js';
import { input, label } from './parts.js';

/** @typedef {import('./types.js').Diagnostic} Diagnostic */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./types.js').Section} Section */
/** @typedef {import('./session.js').Session} Session */

/** As in a first spec, the puzzles come before the paper. */
const AFTER_CHAPTERS = 'page';

/** @type {[RegExp, string][]} what people look for, and the key table's word for it */
const SYNONYMS = [
  [/color/, 'colour'], [/gray/, 'grey'], [/center/, 'centre'], [/difficulty?/, 'level'],
  [/solutions?/, 'answer'], [/clues?/, 'givens'], [/(font|type) size/, 'text size'],
  [/trim( size)?|paper size/, 'page size'], [/gutter|bleed/, 'printer'], [/students?/, 'pupil'],
  [/photo|image/, 'picture'], [/daily|puzzle.a.day/, 'calendar'], [/hard ?back/, 'hardcover'],
  [/amazon/, 'kdp'], [/ingram ?spark/, 'ingram'], [/description/, 'blurb'],
  [/repeats?|duplicates?/, 'exclude'], [/(new|other) puzzles|shuffle/, 'seed'],
];

/**
 * A calendar cannot do without a first date, and a book of days is made for the coming year.
 * @param {string} section
 * @param {boolean} on
 * @returns {import('./types.js').Edit[]}
 */
function switchEdits(section, on) {
  if (!on || section !== 'calendar') return [{ do: 'switch', section, on }];
  const value = `${new Date().getFullYear() + 1}-01-01`;
  return [{ do: 'switch', section, on }, { do: 'supply', section, key: 'from', value }];
}

class SectionGroup extends Group {
  /**
   * @param {Session} session
   * @param {Section} section
   * @param {Outline} shown
   */
  constructor(session, section, shown) {
    const { kind, isGame } = shown;
    const find = (/** @type {Outline} */ outline) =>
      outline.sections.find((written) => written.role === section.name);
    const home = { id: section.name, role: section.name, find };
    const fields = keysFor(section, shown).map((key) => new Field(session, home, key, kind));
    const designs = session.catalogue.names.designs.filter((design) => design.kind === kind);
    const leading = fields.filter(({ key }) =>
      (key.leads || isGame) && (key.names !== 'designs' || designs.length > 1));
    const isFirst = section === session.catalogue.sections[0];
    const isProse = (/** @type {Field} */ { key }) => Number(isFirst && key.control === 'prose');
    const made = isGame ? 'game' : session.catalogue.kinds[kind].name;
    const title = label(isFirst ? made : section.name);
    super(home, title, leading.sort((one, other) => isProse(other) - isProse(one)),
      fields.filter((field) => !leading.includes(field)));
    this.head.append(make('h2', {}, title));
    if (!leading.length) this.foldName.textContent = section.help;
    this.power = input({ type: 'checkbox', role: 'switch', class: 'switch', 'aria-label': title });
    this.power.addEventListener('change', () => {
      const edits = switchEdits(section.name, this.power.checked);
      session.edit('', () => ({ edits }));
      announce(this.power, section.name);
    });
    /** What the switch would bring. */
    this.offer = make('p', { class: 'help offer' }, section.help);
    if (section.optional >> kind & 1) {
      this.head.append(this.power);
      this.head.after(this.offer);
    }
  }

  /** @param {Outline} outline */
  show(outline) {
    super.show(outline);
    this.power.checked = !!this.home.find(outline);
    this.offer.hidden = this.power.checked;
    this.body.classList.toggle('off', this.power.isConnected && !this.power.checked);
  }
}

export class Form {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.kind = -1;
    this.isGame = false;
    /** @type {Group[]} */
    this.sections = [];
    /** @type {Cards | null} */
    this.chapters = null;
    this.search = inputById('search');
    this.search.addEventListener('input', () => this.filter());
    session.addEventListener('outline', () => this.show());
    session.addEventListener('pages', () => {
      this.showColours();
      this.showMessages();
    });
  }

  get groups() {
    return [...this.sections, ...(this.chapters ? this.chapters.cards : [])];
  }

  get fields() {
    return this.groups.flatMap((group) => group.fields);
  }

  /** @param {Outline} outline */
  build(outline) {
    const { session } = this, { kind, isGame } = outline;
    Object.assign(this, { kind, isGame });
    this.sections = session.catalogue.sections.filter((section) => isFor(section, kind))
      .map((section) => new SectionGroup(session, section, outline));
    const chapters = (this.chapters = new Cards(session, outline));
    byId('groups').replaceChildren(...this.sections.flatMap(({ home, element }) =>
      (home.id === AFTER_CHAPTERS ? [chapters.element, element] : [element])));
  }

  show() {
    const { outline } = this.session;
    if (!outline) {
      Object.assign(this, { kind: -1, sections: [], chapters: null });
      this.search.value = '';
      byId('groups').replaceChildren();
      return;
    }
    if (outline.kind !== this.kind || outline.isGame !== this.isGame) this.build(outline);
    for (const group of [...this.sections, this.chapters]) if (group) group.show(outline);
    const editions = outline.sections.filter((section) => section.role === 'edition');
    byId('editions').hidden = !editions.length;
    this.filter();
  }

  /** Only the pages tell what an automatic colour comes to. */
  showColours() {
    const { outline, isCurrent } = this.session;
    for (const field of this.fields)
      if (outline && isCurrent && field.key.control === 'colour') field.show(outline);
  }

  filter() {
    const typed = this.search.value.toLowerCase();
    const words = SYNONYMS.reduce((text, [other, ours]) => text.replace(other, ours), typed)
      .split(/\s+/).filter(Boolean);
    const found = this.groups.filter((group) => group.filter(words));
    if (this.chapters)
      this.chapters.element.hidden =
        words.length > 0 && this.chapters.cards.every((card) => card.element.hidden);
    byId('groups').classList.toggle('searching', words.length > 0);
    byId('nothing-found').hidden = found.length > 0 || !words.length;
  }

  /**
   * The field that a diagnostic is about, or else the section.
   * @param {Diagnostic} diagnostic
   * @param {Outline} outline
   * @param {string} spec its name
   * @returns {Field | Group | undefined}
   */
  placeOf({ file, line, key }, outline, spec) {
    const { fields } = this;
    const inSpec = file === spec && line > 0;
    const section = outline.sections.filter((one) => inSpec && one.line <= line).pop();
    if (section && section.role === 'edition') return undefined;
    /** @param {Field} field */
    const setting = ({ home, key: { name } }) => {
      const written = home.id !== home.role && home.find(outline);
      return `${written ? written.heading : home.id}.${name}`;
    };
    return fields.find((field) => inSpec && field.written(outline).line === line) ||
      fields.find((field) => setting(field) === key) ||
      fields.find((field) => !!file && field.written(outline).text.split(/, */).includes(file)) ||
      this.groups.find((group) => !!section && group.home.find(outline) === section);
  }

  showMessages() {
    const { session } = this, { outline, tried } = session;
    // Its lines would not be those of the outline; the next try is on its way.
    if (tried && tried !== session.outlined) return;
    const form = byId('form');
    for (const list of form.querySelectorAll('.messages')) list.replaceChildren();
    for (const wrong of form.querySelectorAll('[aria-invalid]'))
      wrong.removeAttribute('aria-invalid');
    if (!tried) return;
    for (const diagnostic of session.diagnostics) {
      const place = outline ? this.placeOf(diagnostic, outline, tried.name) : undefined;
      const isLoose = !place && diagnostic.file === tried.name && diagnostic.line > 0;
      const where = isLoose ? `Line ${diagnostic.line} of the text`
        : elsewhere(diagnostic, tried.name);
      const list = place ? place.messages : byId('other-messages');
      list.append(messageOf(session, diagnostic, where));
      const fold = list.closest('details');
      if (fold) fold.open = true;
      if (place instanceof Field && diagnostic.isError)
        byId(place.id).setAttribute('aria-invalid', 'true');
    }
  }

  /** Takes the user to the first error, or else the first warning. */
  goToMessage() {
    this.search.value = '';
    this.filter();
    const form = byId('form');
    const message = form.querySelector('.message.error') || form.querySelector('.message');
    if (!message) return;
    const fold = message.closest('details');
    if (fold) fold.open = true;
    const field = this.fields.find((one) => one.messages.contains(message));
    if (field) byId(field.id).focus({ preventScroll: true });
    message.scrollIntoView({ block: 'center' });
  }
}
