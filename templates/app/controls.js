// The controls of the form, one for each type of value. Those that take files are in uploads.js.
import { make } from '../player/dom.js';
import { button, input, label } from './parts.js';

/** @typedef {import('./types.js').Key} Key */
/** @typedef {import('./types.js').Value} Value */
/** @typedef {import('./field.js').Field} Field */

/**
 * `show` gets what the spec says, and what holds if it says nothing. Either may be empty.
 * @typedef {{parts: Element[], show: (own: Value, usual: Value) => void}} Control
 * @typedef {(field: Field) => Control} Maker
 */

const OTHER = '\u0001other';
const LEAST_SEED = 1e8, SEEDS = 9e8;

/**
 * What is being typed is left alone, though the spec holds it trimmed.
 * @param {HTMLInputElement} box
 * @param {string} value
 */
export function fill(box, value) {
  if (box.value.trim() !== value.trim()) box.value = value;
}

/**
 * @param {Field} field
 * @param {HTMLInputElement} box
 * @returns {Control}
 */
function typed(field, box) {
  box.addEventListener('input', () => field.set(box.value, true));
  return {
    parts: [box],
    show(own, usual) {
      fill(box, box.type === 'textarea' ? own.text.replace(/\\n/g, '\n') : own.text);
      box.placeholder = usual.text || (field.key.example && `e.g. ${field.key.example}`);
    },
  };
}

/** @type {Maker} */
export function text(field) {
  return typed(field, input({ ...field.attributes, type: 'text', spellcheck: 'false' }));
}

/** @type {Maker} */
export function number(field) {
  return typed(field, input({ ...field.attributes, type: 'text', inputmode: 'numeric' }));
}

/** @type {Maker} */
export function prose(field) {
  const box = make('textarea', { ...field.attributes, rows: '1' });
  return typed(field, /** @type {HTMLInputElement} */ (box));
}

/** @type {Maker} */
export function seed(field) {
  const { parts, show } = number(field);
  const draw = () => field.set(String(LEAST_SEED + Math.floor(Math.random() * SEEDS)));
  return { parts: [...parts, button({ class: 'button' }, draw, 'Draw another')], show };
}

/** @type {Maker} */
export function date(field) {
  const box = input({ ...field.attributes, type: 'date' });
  box.addEventListener('input', () => field.set(box.value, true));
  return { parts: [box], show: (own) => fill(box, own.plain || own.text) };
}

/** @type {Maker} */
export function colour(field) {
  const { parts, show } = text(field);
  const well = input({ type: 'color', 'aria-label': `Pick the ${field.title.toLowerCase()}` });
  well.addEventListener('input', () => field.set(well.value, true));
  return {
    parts: [well, ...parts],
    show(own, usual) {
      show(own, usual);
      fill(well, own.plain || usual.plain || '#000000');
    },
  };
}

/** @type {Maker} */
export function flag(field) {
  if (field.key.fallback === 'auto') return select(field, named(['yes', 'no']), false);
  const box = input({ ...field.attributes, type: 'checkbox', role: 'switch', class: 'switch' });
  let otherwise = '';
  box.addEventListener('change', () => {
    const value = box.checked ? 'yes' : 'no';
    field.set(value === otherwise ? '' : value);
  });
  field.element.classList.add('inline');
  return {
    parts: [box],
    show(own, usual) {
      otherwise = usual.plain;
      box.checked = (own.plain || usual.plain) === 'yes';
    },
  };
}

/** @type {Maker} */
export function choices(field) {
  const boxes = field.key.choices.map((value) => input({ type: 'checkbox', value }));
  const group = make('div', { ...field.groupAttributes, class: 'chips' },
    ...boxes.map((box) => make('label', {}, box, label(box.value))));
  group.addEventListener('change', () =>
    field.set(boxes.filter((box) => box.checked).map((box) => box.value).join(', ')));
  return {
    parts: [group],
    show(own, usual) {
      boxes.forEach((box, bit) => (box.checked = !!(Number(own.plain || usual.plain) >> bit & 1)));
    },
  };
}

/** @param {string[]} values */
export function named(values) {
  return values.map((value) => [value, label(value)]);
}

/**
 * @param {Field} field
 * @param {string[][]} options a value and its label
 * @param {boolean} isOpen whether anything else may be typed
 * @returns {Control}
 */
export function select(field, options, isOpen) {
  const first = new Option('', ''), written = new Option();
  const list = /** @type {HTMLSelectElement} */ (make('select', field.attributes, first, written,
    ...options.map(([value, words]) => new Option(words, value))));
  const other = input({ type: 'text', 'aria-label': `Other ${field.title.toLowerCase()}` });
  if (isOpen) list.append(new Option('Other…', OTHER));
  other.hidden = true;
  other.addEventListener('input', () => field.set(other.value, true));
  list.addEventListener('change', () => {
    other.hidden = list.value !== OTHER;
    if (other.hidden) field.set(list.value);
    else other.focus();
  });
  /** @param {string} value */
  const find = (value) => options.find(([one]) => one.toLowerCase() === value.toLowerCase());
  return {
    parts: [list, other],
    show(own, usual) {
      const plain = usual.text.replace(/^auto\b ?/, '');
      first.text = plain ? `${(find(plain) || [plain, plain])[1]} (default)`
        : usual.text ? 'Automatic' : 'Not set';
      first.hidden = field.isNeeded && !!own.text;
      other.placeholder = `e.g. ${field.key.example || plain}`;
      if (document.activeElement === other) return;
      const known = find(own.text);
      written.hidden = !!known || !own.text;
      written.text = written.value = written.hidden ? OTHER.repeat(2) : own.text;
      list.value = known ? known[0] : own.text;
      other.value = known ? '' : own.text;
      other.hidden = true;
    },
  };
}

/** @type {Maker} */
export function choice(field) {
  const { key } = field;
  return select(field, named([...key.choices, ...key.suggestions]), key.control !== 'choice');
}
