// The chapters of the form, or its weekdays: a card for each.
import { make } from '../player/dom.js';
import { Field, NOTHING } from './field.js';
import { Group, isFor } from './group.js';
import { button, enable, icon, iconButton, label, notify, write } from './parts.js';

/** @typedef {import('./types.js').Edit} Edit */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./types.js').Written} Written */
/** @typedef {import('./session.js').Session} Session */

/** Keys whose figures suit the level that they were chosen for, and no other. */
const OF_ONE_LEVEL = ['givens', 'effort', 'score'];

/** Keys that a weekday cannot have. */
const OF_WHOLE_CHAPTERS = ['count', 'per_page', 'ramp', 'text', 'picture'];

/** @param {Outline} outline */
export function chaptersOf(outline) {
  return outline.sections.filter((section) => section.role === 'chapter');
}

/** @param {Session} session */
function levelsOf(session) {
  return session.catalogue.chapter.keys.flatMap((key) => (key.name === 'level' ? key.choices : []));
}

/**
 * The level that a heading such as [easy] stands for, or ''.
 * @param {Written} chapter
 * @param {string[]} levels
 */
function levelInHeading(chapter, levels) {
  return levels.find((level) => level === chapter.heading.toLowerCase()) || '';
}

/**
 * A heading for a chapter of that level: its name if that is free, and else [chapter Hard 2].
 * @param {Outline} outline
 * @param {string} level
 * @param {string[]} levels
 */
function freeHeading(outline, level, levels) {
  const isPlain = levels.includes(level);
  const taken = outline.sections.map((section) => section.heading.toLowerCase());
  let heading = isPlain ? level : 'chapter Mixed';
  for (let number = 2; taken.includes(heading.toLowerCase()); number++)
    heading = `chapter ${isPlain ? label(level) : 'Mixed'} ${number}`;
  return heading;
}

/** A chapter that is named for its level changes its name with it. */
class LevelField extends Field {
  /** @param {Outline} outline */
  written(outline) {
    const chapter = this.home.find(outline);
    const level = chapter && levelInHeading(chapter, this.key.choices);
    this.isNeeded = !!chapter && !chapter.values.file && !chapter.values.needs;
    const own = super.written(outline);
    return level && own === NOTHING ? { text: level, plain: '' } : own;
  }

  /**
   * @param {Outline} outline
   * @param {string} value
   * @returns {Edit[]}
   */
  edits(outline, value) {
    const chapter = this.home.find(outline);
    const level = chapter && levelInHeading(chapter, this.key.choices);
    const cleared = this.makeWay(chapter, level === value ? [] : OF_ONE_LEVEL);
    if (!chapter || !level || !value) return [...cleared, ...super.edits(outline, value)];
    const other = level === value ? chapter.heading : freeHeading(outline, value, this.key.choices);
    return [
      ...cleared,
      { do: 'rename', section: chapter.heading, other },
      { do: 'set', section: other, key: 'level', value: other.includes(' ') ? value : '' },
    ];
  }
}

class Card extends Group {
  /**
   * @param {Session} session
   * @param {number} kind
   * @param {number} index
   * @param {boolean} isWeekday
   * @param {(from: number, by: number) => void} move
   */
  constructor(session, kind, index, isWeekday, move) {
    const find = (/** @type {Outline} */ outline) => chaptersOf(outline)[index];
    const home = { id: `chapter-${index + 1}`, role: 'chapter', find };
    const fields = session.catalogue.chapter.keys
      .filter((key) => isFor(key, kind) && !(isWeekday && OF_WHOLE_CHAPTERS.includes(key.name)))
      .map((key) => new (key.name === 'level' ? LevelField : Field)(session, home, key, kind));
    const titles = fields.filter((field) => !isWeekday && field.key.name === 'title');
    super(home, 'Chapter', [...titles, ...fields.filter((field) => field.key.leads)],
      fields.filter((field) => !field.key.leads && !titles.includes(field)));
    this.element.classList.add('card');
    /** A chapter's title is typed in its heading; a weekday's heading is its name. */
    this.name = isWeekday ? make('h3', {}) : titles[0].element;
    this.up = iconButton('up', 'Move up', () => move(index, -1));
    this.down = iconButton('down', 'Move down', () => move(index, 1));
    this.up.hidden = this.down.hidden = isWeekday;
    this.head.append(this.name, this.up, this.down, iconButton('remove', 'Remove', (event) => {
      // By the second click of a double one, this card shows the next chapter.
      if (event.detail > 1) return;
      notify(`“${this.title}” is removed. Undo brings it back.`);
      session.edit('', (outline) =>
        ({ edits: find(outline) ? [{ do: 'remove', section: find(outline).heading }] : [] }));
    }));
  }

  /** @param {Outline} outline */
  show(outline) {
    super.show(outline);
    const all = chaptersOf(outline), chapter = /** @type {Written} */ (this.home.find(outline));
    const { values, ownName, heading } = chapter;
    const box = this.name.querySelector('textarea'), usual = ownName || label(heading);
    if (box) box.placeholder = usual;
    else write(this.name, usual);
    this.title = (box && values.title && values.title.text.replace(/\\n/g, ' ')) || usual;
    this.element.setAttribute('aria-label', this.title);
    enable(this.up, chapter !== all[0]);
    enable(this.down, chapter !== all[all.length - 1]);
  }
}

export class Chapters {
  /**
   * @param {Session} session
   * @param {number} kind
   */
  constructor(session, kind) {
    this.session = session;
    this.kind = kind;
    this.rules = session.catalogue.kinds[kind];
    /** @type {Card[]} */
    this.cards = [];
    this.list = make('div', { class: 'cards' });
    this.note = make('p', { class: 'help' });
    this.hasWeek = false;
    this.adders = [...session.catalogue.weekdays, ''].map((name) =>
      button({ class: 'button', value: name }, () => this.add(name), icon('add'),
        name ? label(name) : 'Add a chapter'));
    this.title = make('h2', {});
    this.element = make('section', { class: 'group' },
      make('div', { class: 'group-head' }, this.title), this.note, this.list,
      make('div', { class: 'adders' }, ...this.adders));
  }

  /** @param {Outline} outline */
  show(outline) {
    const all = chaptersOf(outline);
    const hadFocus = this.list.contains(document.activeElement);
    const { hasWeek } = outline;
    const staying = hasWeek === this.hasWeek ? all.length : 0;
    for (const card of this.cards.splice(staying)) card.element.remove();
    this.hasWeek = hasWeek;
    this.title.textContent = hasWeek ? 'Weekdays' : 'Chapters';
    this.element.setAttribute('aria-label', this.title.textContent);
    for (let index = this.cards.length; index < all.length; index++) {
      this.cards.push(
        new Card(this.session, this.kind, index, hasWeek, (from, by) => this.move(from, by)));
      this.list.append(this.cards[index].element);
    }
    for (const card of this.cards) card.show(outline);
    for (const adder of this.adders)
      adder.hidden = adder.value
        ? !hasWeek || all.some((chapter) => chapter.heading.toLowerCase() === adder.value)
        : !this.rules.hasChapters || (hasWeek && all.length > 0);
    this.note.hidden = hasWeek ? all.length > 0 : !outline.isDated;
    write(this.note, hasWeek ? 'With none of its own, the spec has the usual weekdays.'
      : 'Chapters with no count share the dates. For a week that gets harder, remove them all.');
    const adder = this.adders.find((one) => !one.hidden);
    if (adder && hadFocus && !this.list.contains(document.activeElement)) adder.focus();
  }

  /** @param {string} weekday or '' for a free chapter, one level above the last */
  add(weekday) {
    const levels = levelsOf(this.session), { weekdays } = this.session.catalogue;
    this.session.edit('', (outline) => {
      const all = chaptersOf(outline);
      const rank = (/** @type {string} */ name) => weekdays.indexOf(name.toLowerCase());
      const before = all.filter((one) => rank(one.heading) <= rank(weekday)).pop();
      const last = before ? (before.values.level || NOTHING).text || before.heading : '';
      const level = levels[Math.min(levels.indexOf(last.toLowerCase()) + 1, levels.length - 1)];
      const section = weekday || freeHeading(outline, level, levels);
      const beside = before || all[0];
      const count = outline.isDated ? '' : String(this.rules.usualCount);
      return {
        edits: [
          { do: 'add', section, other: beside && beside.heading, after: !!before },
          { do: 'set', section, key: 'level', value: section === level ? '' : level },
          { do: 'set', section, key: 'count', value: count },
        ],
      };
    });
  }

  /**
   * Cards stay where they are and show other chapters, so the fold and the focus move instead.
   * @param {number} from
   * @param {number} by
   */
  move(from, by) {
    const card = this.cards[from], other = this.cards[from + by];
    if (!other) return;
    [card.fold.open, other.fold.open] = [other.fold.open, card.fold.open];
    (by < 0 ? other.up : other.down).focus();
    this.session.edit('', (outline) => {
      const one = card.home.find(outline), beside = other.home.find(outline);
      if (!one || !beside) return { edits: [] };
      const after = by > 0;
      return { edits: [{ do: 'move', section: one.heading, other: beside.heading, after }] };
    });
  }
}
