// The fields of one section: the few that lead, and the rest behind a fold.
import { make } from '../player/dom.js';
import { write } from './parts.js';

/** @typedef {import('./field.js').Field} Field */
/** @typedef {import('./types.js').Outline} Outline */

/**
 * @param {{kinds: number}} row a key or a section
 * @param {number} kind
 */
export function isFor(row, kind) {
  return !row.kinds || !!(row.kinds >> kind & 1);
}

/**
 * Those that the form shows for such a spec.
 * @param {import('./types.js').Section} section
 * @param {Outline} outline
 */
export function keysFor(section, { kind, isGame }) {
  return section.keys.filter((key) => isFor(key, kind) && (key.inGame || !isGame));
}

/**
 * @param {Field[]} fields
 * @param {string} className
 */
function grid(fields, className) {
  return make('div', { class: className }, ...fields.flatMap((one) => [one.element, one.messages]));
}

export class Group {
  /**
   * @param {import('./field.js').Home} home
   * @param {string} title
   * @param {Field[]} leading
   * @param {Field[]} folded
   */
  constructor(home, title, leading, folded) {
    this.home = home;
    this.title = title;
    this.fields = [...leading, ...folded];
    this.head = make('div', { class: 'group-head' });
    this.messages = make('div', { class: 'messages' });
    this.folded = folded;
    this.foldName = make('span', {}, `${folded.length} more`);
    /** What is set behind the fold, where it could otherwise be forgotten. */
    this.foldNote = make('span', { class: 'set' });
    const fold = make('details', {}, make('summary', {}, this.foldName, this.foldNote),
      grid(folded, 'fields'));
    this.fold = /** @type {HTMLDetailsElement} */ (fold);
    this.fold.hidden = !folded.length;
    this.body = make('div', {}, grid(leading, 'fields leading'), this.fold);
    this.element = make('section', { class: 'group', 'aria-label': title },
      this.head, this.messages, this.body);
    /** Whether the user had the fold open before a search opened it. */
    this.wasOpen = /** @type {boolean | null} */ (null);
  }

  /** @param {Outline} outline */
  show(outline) {
    for (const field of this.fields) field.show(outline);
    write(this.foldNote, this.folded.filter((field) => field.written(outline).text)
      .map((field) => `${field.title} ${field.written(outline).text}`).join(' · '));
  }

  /**
   * Leaves only the fields that have all the words. Returns whether there are any.
   * @param {string[]} words in lower case
   */
  filter(words) {
    for (const { element, key, title } of this.fields) {
      const text = [this.title, title, key.name, key.help, ...key.choices].join(' ').toLowerCase();
      element.hidden = !words.every((word) => text.includes(word));
    }
    if (words.length && this.wasOpen === null) this.wasOpen = this.fold.open;
    if (this.wasOpen !== null)
      this.fold.open = words.length > 0 || this.wasOpen || !!this.fold.querySelector('.message');
    if (!words.length) this.wasOpen = null;
    this.element.hidden = this.fields.every((field) => field.element.hidden);
    return !this.element.hidden;
  }
}
