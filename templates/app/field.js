// One key of the form: its label, its control, its help, and what is wrong with it.
import { make } from '../player/dom.js';
import * as controls from './controls.js';
import { label, notify } from './parts.js';
import { builtIn, file, table } from './uploads.js';

/** @typedef {import('./types.js').Attachment} Attachment */
/** @typedef {import('./types.js').Edit} Edit */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./types.js').Value} Value */
/** @typedef {import('./types.js').Written} Written */

/**
 * The section that a field belongs to. A card's goes by its position, since it may be renamed.
 * @typedef {object} Home
 * @property {string} id
 * @property {string} role
 * @property {(outline: Outline) => Written | undefined} find
 */

export const NOTHING = { text: '', plain: '' };

/** @type {Record<string, import('./controls.js').Maker>} */
const MAKERS = {
  prose: controls.prose,
  number: controls.number,
  seed: controls.seed,
  flag: controls.flag,
  choices: controls.choices,
  colour: controls.colour,
  date: controls.date,
  picture: file,
  files: file,
  file,
  manuscript: file,
  table,
  name: builtIn,
};

/**
 * Tells the preview what is being edited.
 * @param {HTMLElement} element
 * @param {string} subject
 * @param {Home['find']} [find] its section, which may have pages of its own
 */
export function announce(element, subject, find) {
  element.dispatchEvent(new CustomEvent('edited', { bubbles: true, detail: { subject, find } }));
}

export class Field {
  /**
   * @param {import('./session.js').Session} session
   * @param {Home} home
   * @param {import('./types.js').Key} key
   * @param {number} kind
   */
  constructor(session, home, key, kind) {
    this.session = session;
    this.home = home;
    this.key = key;
    this.kind = kind;
    this.id = `${home.id}.${key.name}`;
    this.title = label(key.name);
    this.isNeeded = false;
    /** What the control was last given, or '' if the user has touched it since. */
    this.shown = '';
    const described = `${this.id}-help ${this.id}-messages`;
    /** For the one element that takes the value, or for a group of them. */
    this.attributes = { id: this.id, 'aria-describedby': described };
    this.groupAttributes =
      { ...this.attributes, role: 'group', 'aria-labelledby': `${this.id}-label` };
    /** It follows the element, so that a narrow field's message can have the whole row. */
    this.messages = make('div', { id: `${this.id}-messages`, class: 'messages' });
    this.element = make('div', { class: `field is-${key.control} for-${key.name}` });
    const maker = MAKERS[key.control] || (key.choices.length ? controls.choice : controls.text);
    this.control = maker(this);
    this.element.append(
      make('label', { for: this.id, id: `${this.id}-label`, title: key.help }, this.title),
      make('div', { class: 'control' }, ...this.control.parts),
      make('p', { id: `${this.id}-help`, class: 'help' }, key.help),
    );
  }

  get project() {
    return /** @type {import('./work.js').Work} */ (this.session.work).project;
  }

  /**
   * @param {Outline} outline
   * @returns {Value}
   */
  written(outline) {
    const section = this.home.find(outline);
    return (section && section.values[this.key.name]) || NOTHING;
  }

  /** @param {Outline} outline */
  show(outline) {
    const { template } = this.session.catalogue.kinds[this.kind];
    const section = this.home.find(outline);
    const defaults = (section && section.defaults) || outline.defaults[this.home.role];
    const { pages } = this.session, settled = pages && pages.colours[this.id];
    let usual = defaults[this.key.name];
    if (this.key.names === 'designs') usual = { text: template, plain: '' };
    else if (settled && usual && usual.text.startsWith('auto') && !this.written(outline).text)
      usual = { text: `auto ${settled.slice(1)}`, plain: settled };
    const shown = JSON.stringify([{ ...this.written(outline), line: 0 }, usual]);
    if (shown !== this.shown) this.control.show(this.written(outline), usual || NOTHING);
    this.shown = shown;
  }

  /**
   * @param {Outline} outline
   * @param {string} value
   * @returns {Edit[]}
   */
  edits(outline, value) {
    const written = this.home.find(outline);
    const section = written ? written.heading : this.home.id;
    return [...this.makeWay(written, value ? [this.key.insteadOf] : []),
      { do: 'set', section, key: this.key.name, value }];
  }

  /**
   * Clears the keys that would contradict a new value, and says so.
   * @param {Written | undefined} written
   * @param {string[]} names
   * @returns {Edit[]}
   */
  makeWay(written, names) {
    const keys = names.filter((name) => written && written.values[name]);
    if (!written || !keys.length) return [];
    const old = keys.map((name) => `${label(name)} ${written.values[name].text}`).join(' and ');
    notify(`${this.title} takes the place of ${old}. Undo brings that back.`);
    return keys.map((key) => ({ do: 'set', section: written.heading, key, value: '' }));
  }

  /**
   * @param {boolean} isTyped so that the next keystroke joins this edit
   * @param {(old: string, project: import('./types.js').Project) =>
   *   {value: string, files?: Attachment[]}} change
   */
  change(isTyped, change) {
    this.shown = '';
    this.session.edit(isTyped ? this.id : '', (outline, project) => {
      const { value, files } = change(this.written(outline).text, project);
      return { edits: this.edits(outline, value), files };
    });
    const { role, find } = this.home, { control } = this.key;
    // What is written or pictured stands on the first page of the book, or of its chapter.
    const isOpening = ['book', 'chapter'].includes(role) && ['prose', 'picture'].includes(control);
    announce(this.element, isOpening ? 'opening' : role, find);
  }

  /** @param {string} value */
  set(value, isTyped = false) {
    this.change(isTyped, () => ({ value }));
  }
}
