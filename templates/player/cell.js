// One cell of the board, for the eye and for a screen reader.
import { make } from './dom.js';
import { symbolFor } from './symbols.js';
import { say } from './words.js';

/**
 * @typedef {import('./grid.js').Grid} Grid
 *
 * @typedef {object} Look
 * @property {number} digit
 * @property {number[]} notes
 * @property {number[]} marked the digits that a hint draws
 * @property {import('./steps.js').Light} light
 * @property {string[]} clashes in words
 * @property {Record<string, boolean>} classes
 */

/**
 * @param {Grid} grid
 * @param {import('./grid.js').Clash[]} clashes
 * @param {number} cell
 * @param {number} digit
 */
export function clashTexts(grid, clashes, cell, digit) {
  const kinds = new Set(clashes.filter((clash) => clash.cell === cell).map(({ kind }) => kind));
  return [...kinds].map((kind) => say(`clash_${kind}`, { digit, size: grid.cageOf[cell].length }));
}

/**
 * @param {Grid} grid
 * @param {number} cell
 * @param {Look} look
 */
function cellLabel(grid, cell, { digit, notes, clashes, classes }) {
  const cage = grid.cageOf[cell];
  let content = digit ? String(digit) : say('cell_empty');
  if (classes.given) content = say('cell_given', { digit });
  if (notes.length) content = say('cell_notes', { digits: notes.join(' ') });
  return [
    grid.name(cell),
    content,
    ...clashes,
    ...(classes.lit || classes.target || classes.blocks ? [say('cell_hint')] : []),
    say('cell_cage', { size: cage.length, cells: cage.map((mate) => grid.name(mate)).join(' ') }),
  ].join(', ');
}

/** @param {Look} look */
function smallDigits({ notes, marked, light }) {
  return (marked.length ? marked : notes).map((digit) => {
    const mark = make('span', { class: `note note-${digit}` }, String(digit));
    for (const kind of /** @type {const} */ (['supposed', 'struck', 'gone']))
      mark.classList.toggle(kind, Boolean((light[kind] || 0) & (1 << digit)));
    return mark;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Grid} grid
 * @param {number} cell
 * @param {Look} look
 */
export function drawCell(element, grid, cell, look) {
  for (const [name, on] of Object.entries(look.classes)) element.classList.toggle(name, on);
  const label = cellLabel(grid, cell, look);
  const { letter } = element.dataset;
  const lettered = letter ? `, ${say('cell_letter', { letter })}` : '';
  element.setAttribute('aria-label', label + lettered);
  element.setAttribute('aria-selected', String(look.classes.selected));
  element.setAttribute('aria-readonly', String(look.classes.given));
  element.setAttribute('aria-invalid', String(look.classes.clash || look.classes.wrong));
  const large = symbolFor(look.digit, look.classes.given) || String(look.digit);
  element.replaceChildren(...(look.digit ? [large] : smallDigits(look)));
  if (letter) element.append(make('span', { class: 'letter' }, letter));
}
