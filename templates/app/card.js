// One of the sections that a spec can have many of: a chapter, a weekday, or a page of one's own.
import { make } from '../player/dom.js';
import { LevelField } from './chapters.js';
import { Field } from './field.js';
import { Group, keysFor } from './group.js';
import { iconButton, label, notify, write } from './parts.js';

/** @typedef {import('./types.js').Edit} Edit */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./types.js').Written} Written */

/** Keys that a weekday cannot have. */
const OF_WHOLE_CHAPTERS = ['count', 'per_page', 'ramp', 'text', 'image'];

/**
 * In the order of their cards. A template's pages stand first, wherever the spec changes them.
 * @param {Outline} outline
 * @param {...string} roles
 */
export function sectionsOf(outline, ...roles) {
  const all = outline.sections.filter((section) => roles.includes(section.role));
  const designed = all.filter((one) => one.designed).sort((a, b) => a.designed - b.designed);
  return [...designed, ...all.filter((one) => !one.designed)];
}

/**
 * A template's page cannot leave the template, but it can be put nowhere.
 * @param {Written} written
 * @returns {Edit}
 */
function removal({ heading, designed }) {
  return designed ? { do: 'set', section: heading, key: 'place', value: 'none' }
    : { do: 'remove', section: heading };
}

export class Card extends Group {
  /**
   * @param {import('./session.js').Session} session
   * @param {Outline} shown
   * @param {'chapter' | 'text'} role
   * @param {number} index among those of its role
   * @param {(card: Card, by: number) => void} move
   */
  constructor(session, shown, role, index, move) {
    const { kind, hasWeek } = shown;
    const find = (/** @type {Outline} */ outline) => sectionsOf(outline, role)[index];
    const home = { id: `${role}-${index + 1}`, role, find };
    const isWeekday = hasWeek && role === 'chapter';
    const fields = keysFor(session.catalogue[role], shown)
      .filter((key) => !(isWeekday && OF_WHOLE_CHAPTERS.includes(key.name)))
      .map((key) => new (key.name === 'level' ? LevelField : Field)(session, home, key, kind));
    const titles = fields.filter((field) => !isWeekday && field.key.name === 'title');
    super(home, '', [...titles, ...fields.filter((field) => field.key.leads)],
      fields.filter((field) => !field.key.leads && !titles.includes(field)));
    this.element.classList.add('card', `of-${role}`);
    this.isWeekday = isWeekday;
    this.isMovable = false;
    /** A title is typed in the card's heading. A weekday, or a game's level, has just its name. */
    this.name = titles.length ? titles[0].element : make('h3', {});
    this.up = iconButton('up', 'Move up', () => move(this, -1));
    this.down = iconButton('down', 'Move down', () => move(this, 1));
    this.head.append(this.name, this.up, this.down, iconButton('remove', 'Remove', (event) => {
      // By the second click of a double one, another card is under the pointer.
      if (event.detail > 1) return;
      notify(`“${this.title}” is removed. Undo brings it back.`);
      session.edit('', (outline) => ({ edits: find(outline) ? [removal(find(outline))] : [] }));
    }));
  }

  /** @param {Outline} outline */
  show(outline) {
    super.show(outline);
    const written = /** @type {Written} */ (this.home.find(outline));
    const { values, defaults = {}, ownName, heading, designed } = written;
    const box = this.name.querySelector('textarea');
    const usual = defaults.title ? defaults.title.text : ownName || label(heading);
    if (box) box.placeholder = usual;
    else write(this.name, usual);
    this.title = (box && values.title && values.title.text.replace(/\\n/g, ' ')) || usual;
    this.element.setAttribute('aria-label', this.title);
    this.isMovable = !this.isWeekday && !designed && !outline.isGame;
    this.up.hidden = this.down.hidden = !this.isMovable;
  }
}
