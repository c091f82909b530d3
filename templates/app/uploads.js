// The controls that take files: pictures, fonts, tables, and things that are built in or one's own.
import { make } from '../player/dom.js';
import { fill, select } from './controls.js';
import {
  attach, attachment, chooseFiles, decode, encode, freeName, onDrop, withLoose,
} from './files.js';
import { button, counted, icon, iconButton, input, label, makeSvg, notify } from './parts.js';

/** @typedef {import('./controls.js').Control} Control */
/** @typedef {import('./controls.js').Maker} Maker */
/** @typedef {import('./field.js').Field} Field */
/** @typedef {import('./types.js').Attachment} Attachment */
/** @typedef {import('./types.js').Named} Named */
/** @typedef {import('./types.js').Outline} Outline */

/** The endings that a chooser offers first, by a key's list of names or else its control. */
export const ENDINGS = /** @type {Record<string, string>} */ ({
  fonts: '.ttf,.otf,.ttc',
  designs: '.ini',
  languages: '.ini',
  printers: '.ini',
  shapes: '.txt',
  picture: '.png,.jpg,.jpeg,.svg',
  manuscript: '.md,.markdown,.txt',
  // The last three are taken only to say how to save them.
  table: '.csv,.tsv,.txt,.xlsx,.xls,.ods,.numbers',
});

const INVITATIONS = /** @type {Record<string, string>} */ ({
  file: 'Choose a file, or drop it here',
  picture: 'Choose a picture, or drop it here',
  manuscript: 'Choose or drop a file and its pictures',
});

const PASTED = '-pasted.txt';
const SQUARE = '........\n'.repeat(8);

/** @param {{name: string}} file */
export function endingOf({ name }) {
  return name.toLowerCase().replace(/^.*\./, '.');
}

/** @param {{name: string}} file */
export function isPicture({ name }) {
  return ENDINGS.picture.split(',').includes(endingOf({ name }));
}

/**
 * How far a font's file is from the plain one of its family, which is the one that a spec names.
 * @param {string} name
 */
function styles(name) {
  return name.split(/bold|italic|oblique/i).length;
}

/**
 * Puts files in the project, and names them in the field. Those that it named before leave the
 * project, unless something else names them too.
 * @param {Field} field
 * @param {Attachment[]} added
 * @param {boolean} [isTyped]
 * @param {Attachment[]} [pictures] that the field's file may name
 */
function bring(field, added, isTyped = false, pictures = []) {
  const adds = field.key.control === 'files' && added.length > 0;
  field.change(isTyped, (old, { files, text }) => {
    // A file that the spec names may be on disk, and not among the project's own.
    const lines = text.replace(/^\s*(#|;(?!~)).*$/gm, '');
    const uses = (/** @type {string} */ name) => lines.split(name).length - 1;
    const joinsFamily = field.key.names === 'fonts' && /\.\w+$/.test(old) && added.length > 0 &&
      styles(added[0].name) > styles(old) && added[0].name.slice(0, 3) === old.slice(0, 3);
    const gone = adds || joinsFamily ? [] : old.split(/, */).filter((one) => uses(one) <= 1);
    const all = files.filter((one) => !gone.includes(one.name));
    const isTaken = (/** @type {string} */ name) =>
      all.some((one) => one.name === name) || (uses(name) > 0 && !gone.includes(name));
    const names = added.map((one) => {
      // A new version of a file stays in its folder, where the files that it names are.
      const path = gone.find((name) => name.endsWith(`/${one.name}`));
      if (path && !/^[/.~]/.test(path)) {
        all.push({ ...one, name: path });
        return path;
      }
      const same = all.find((other) => other.name === one.name && other.data === one.data);
      if (!same) all.push({ ...one, name: freeName(one.name, isTaken) });
      return (same || all[all.length - 1]).name;
    });
    const value = adds ? [old, ...names].filter(Boolean).join(', ') : names[0] || '';
    return { value: joinsFamily ? old : value, files: withLoose(all, pictures) };
  });
}

/**
 * Puts files in the project for whatever names them.
 * @param {import('./session.js').Session} session
 * @param {File[]} files
 */
export function bringLoose(session, files) {
  Promise.all(files.map(attach)).then((added) => {
    session.edit('', (_, project) => ({ edits: [], files: withLoose(project.files, added) }));
    notify(`The spec can now use your ${added.map(({ name }) => name).join(' and ')}.`);
  }, (error) => notify(error.message, true));
}

/**
 * @param {Field} field
 * @param {File[]} files
 */
export function bringFiles(field, files) {
  const pictures = field.key.control === 'manuscript' ? files.filter(isPicture) : [];
  const own = files.filter((one) => !pictures.includes(one))
    .sort((one, other) => styles(one.name) - styles(other.name));
  if (own.length > 1 && !takesMany(field))
    notify(`${field.title} takes one file${pictures.length ? ' and its pictures' : ''}; ` +
      'leave the others out.', true);
  else if (!own.length) bringLoose(field.session, pictures);
  else
    Promise.all([...own, ...pictures].map(attach)).then(
      (all) => bring(field, all.slice(0, own.length), false, all.slice(own.length)),
      (error) => notify(error.message, true),
    );
}

/** @param {Field} field */
function takesMany({ key }) {
  return key.control === 'files' || key.names === 'fonts';
}

/**
 * Lets files be dropped on the field, and returns what opens a chooser for it.
 * @param {Field} field
 */
function accept(field) {
  const take = (/** @type {File[]} */ files) => bringFiles(field, files);
  onDrop(field.element, take);
  const endings = ENDINGS[field.key.names || field.key.control] || '';
  if (field.key.control === 'manuscript')
    return () => chooseFiles(`${endings},${ENDINGS.picture}`, true, take);
  return () => chooseFiles(endings, takesMany(field), take);
}

/** @type {Maker} */
export function file(field) {
  const words = make('span', { id: `${field.id}-file` });
  const names = `${field.id}-label ${words.id}`;
  const zone = button({ ...field.attributes, class: 'drop', 'aria-labelledby': names },
    accept(field), icon('upload'), words);
  const clear = iconButton('close', `Take out the ${field.title.toLowerCase()}`, () => {
    bring(field, []);
    zone.focus();
  });
  return {
    parts: [zone, clear],
    show(own) {
      words.textContent = own.text || INVITATIONS[field.key.control] || INVITATIONS.file;
      zone.classList.toggle('filled', !!own.text);
      clear.hidden = !own.text;
    },
  };
}

/**
 * @param {{cells: string[]}[]} rows the headings first
 * @param {string} notes lines on how they were read
 */
function readBack(rows, notes) {
  const columns = rows[0].cells.flatMap((_, column) =>
    (rows.slice(1).some((row) => row.cells[column]) ? [column] : []));
  const line = (/** @type {string} */ tag, /** @type {string[]} */ cells, first = '') =>
    make('tr', {}, make(tag, {}, first), ...columns.map((column) => make(tag, {}, cells[column])));
  const caption = `As it was read: ${counted(rows.length - 1, rows[0].cells[0].toLowerCase())}`;
  return make('table', {}, make('caption', {}, caption, make('span', {}, notes)),
    line('th', rows[0].cells, 'No.'),
    ...rows.slice(1).map((row, index) => line('td', row.cells, String(index + 1))));
}

/** @type {Maker} */
export function table(field) {
  const { parts, show } = file(field);
  const box = /** @type {HTMLInputElement} */ (make('textarea', {
    class: 'paste',
    rows: '2',
    spellcheck: 'false',
    'aria-label': `Paste the ${field.title.toLowerCase()}`,
    placeholder: 'Or paste names here, or rows with their headings',
  }));
  box.addEventListener('input', () => {
    const name = /** @type {Outline} */ (field.session.outline).stem + PASTED;
    bring(field, box.value.trim() ? [attachment(name, encode(box.value))] : [], true);
  });
  const shown = make('div', { class: 'read-back', tabindex: '0' });
  return {
    parts: [...parts, box, shown],
    show(own, usual) {
      show(own, usual);
      const pasted = /-pasted(-\d+)?\.txt$/.test(own.text) &&
        field.project.files.find((one) => one.name === own.text);
      fill(box, pasted ? decode(pasted.data) : '');
      shown.hidden = !own.rows || !own.rows.length;
      if (own.rows && !shown.hidden) shown.replaceChildren(readBack(own.rows, own.notes || ''));
    },
  };
}

/** @param {string} drawing in . for a cell and # for a hole */
function shapePicture(drawing) {
  const rows = drawing.split('\n').filter((row) => /^[.#]+$/.test(row));
  const cells = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === '.' ? `M${x} ${y}h.9v.9h-.9z` : '')));
  return makeSvg('svg', { viewBox: `0 0 ${rows[0].length} ${rows.length}`, 'aria-hidden': 'true' },
    makeSvg('path', { d: cells.join('') }));
}

/**
 * @param {Field} field
 * @param {{value: string, words: string, picture: Element}[]} options
 * @returns {Control}
 */
function tiles(field, options) {
  const radios = options.map(({ value }) => input({ type: 'radio', name: field.id, value }));
  const group = make('div', { ...field.groupAttributes, class: `tiles ${field.key.names}` },
    ...options.map(({ words, picture }, at) => make('label', {}, radios[at], picture, words)));
  group.addEventListener('change', ({ target }) =>
    field.set(/** @type {HTMLInputElement} */ (target).value));
  const own = button({ class: 'link' }, accept(field));
  return {
    parts: [group, own],
    show(written, usual) {
      const value = (written.text || usual.text).toLowerCase();
      for (const radio of radios) radio.checked = radio.value === value;
      const isBuiltIn = radios.some((radio) => radio.checked);
      own.textContent = isBuiltIn ? 'Use a file of your own…' : `${written.text} (change…)`;
    },
  };
}

/** @param {string} design */
export function designPicture(design, side = 'front') {
  return make('img', { src: `app/pictures/${design}-${side}.png`, alt: '', class: side });
}

/** @type {Maker} */
export function builtIn(field) {
  const { names } = field.key;
  const all = field.session.catalogue.names[names] || [];
  /** @type {(one: Named, picture: Element) => {value: string, words: string, picture: Element}} */
  const tile = (one, picture) => ({ value: one.name, words: label(one.name), picture });
  if (names === 'designs')
    return tiles(field, all.filter((one) => one.kind === field.kind)
      .map((one) => tile(one, designPicture(one.name))));
  if (names === 'shapes')
    return tiles(field, [{ value: '', words: 'Plain', picture: shapePicture(SQUARE) },
      ...all.map((one) => tile(one, shapePicture(one.about || '')))]);
  const { parts, show } = select(field,
    all.map((one) => [one.name, (one.about || one.name).replace(/\.$/, '')]), false);
  const what = `Use a file of your own as ${field.title.toLowerCase()}`;
  return { parts: [...parts, iconButton('upload', what, accept(field))], show };
}
