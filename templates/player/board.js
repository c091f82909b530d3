// The grid on the screen.
import { clashTexts, drawCell } from './cell.js';
import { byId, make, onPress, range } from './dom.js';
import { notedDigits } from './game.js';
import { columnName } from './grid.js';
import { drawLines, drawTies } from './lines.js';

/**
 * @typedef {import('./grid.js').Grid} Grid
 *
 * @typedef {object} Scene
 * @property {import('./game.js').Marks} marks
 * @property {number} selected -1 for none
 * @property {import('./grid.js').Clash[]} clashes
 * @property {import('./hint.js').Hint | null} hint
 * @property {number} hintStep the step of the hint that is lit
 */

/** In pixels. `rim` is the room for the letters and numbers, on both sides together. */
const CELL_SIZES = { least: 10, cramped: 30, zoomed: 42, most: 84, rim: 24 };

/**
 * @param {import('./steps.js').Candidate[]} candidates
 * @param {number} cell
 */
function digitsIn(candidates, cell) {
  return candidates.filter((candidate) => candidate.cell === cell).map(({ digit }) => digit);
}

/**
 * @param {import('./steps.js').Step[]} steps
 * @param {number} cell
 */
function struckBy(steps, cell) {
  return steps.flatMap(({ removed }) => digitsIn(removed, cell));
}

/**
 * @param {Grid} grid
 * @param {number} cell
 * @param {Scene} scene
 * @returns {import('./cell.js').Look}
 */
function lookOf(grid, cell, { marks, selected, clashes, hint, hintStep }) {
  const digit = marks.digits[cell];
  const told = hint ? hint.steps.slice(0, hintStep + 1) : [];
  const lit = told.slice(-1);
  const supposed = digitsIn(
    lit.flatMap(({ moves }) => moves),
    cell,
  );
  const targets = lit.flatMap(({ placed, removed }) => (placed ? [placed] : removed));
  // Where the lit step has something to show, the marks of earlier ones make room.
  const isMarked = supposed.length > 0 || struckBy(lit, cell).length > 0;
  const struck = struckBy(isMarked ? lit : told, cell);
  const texts = clashTexts(grid, clashes, cell, digit);
  return {
    digit,
    notes: notedDigits(marks.notes[cell]),
    struck,
    supposed,
    clashes: texts,
    classes: {
      given: grid.givens[cell] > 0,
      selected: cell === selected,
      mate: !hint && grid.cageOf[cell] === grid.cageOf[selected],
      twin: !hint && digit > 0 && digit === marks.digits[selected],
      clash: texts.length > 0,
      wrong: hint !== null && !hint.digit && hint.cell === cell,
      about: lit.some(({ cage }) => cage.includes(cell)),
      lit: supposed.length > 0 || lit.some(({ cells }) => cells.includes(cell)),
      roomy: !marks.notes[cell] && struck.length + supposed.length === 1,
      target: digitsIn(targets, cell).length > 0,
    },
  };
}

export class Board {
  /** @param {(cell: number) => void} onSelect */
  constructor(onSelect) {
    /** @type {Grid | null} */
    this.grid = null;
    /** @type {HTMLElement[]} by cell */
    this.elements = [];
    /** @type {string[]} what each shows, so that a move redraws only what it changes */
    this.drawn = [];
    this.zoomed = false;

    /** @param {Event} event */
    const select = ({ target }) => {
      const cell = this.elements.findIndex((element) =>
        element.contains(/** @type {Node} */ (target)),
      );
      if (this.grid && this.grid.cageOf[cell]) onSelect(cell);
    };
    byId('grid').addEventListener('focusin', select);
    byId('grid').addEventListener('click', select);
    onPress('zoom', () => {
      this.zoomed = !this.zoomed;
      this.fit();
    });
    new ResizeObserver(() => this.fit()).observe(byId('stage'));
  }

  /** @param {Grid} grid */
  build(grid) {
    this.grid = grid;
    this.drawn = [];
    this.elements = grid.givens.map((_, cell) =>
      make('div', { role: 'gridcell', class: grid.cageOf[cell] ? 'cell' : 'hole' }),
    );
    for (const hole of grid.enclosedHoles()) this.elements[hole].classList.add('enclosed');
    const rows = range(grid.height).map((y) =>
      make('div', { role: 'row' }, ...this.elements.slice(y * grid.width, (y + 1) * grid.width)),
    );
    byId('grid').replaceChildren(...rows);
    byId('columns').replaceChildren(
      ...range(grid.width).map((x) => make('span', {}, columnName(x))),
    );
    byId('rows').replaceChildren(...range(grid.height).map((y) => make('span', {}, String(y + 1))));
    byId('board').classList.toggle(
      'many-digits',
      grid.cages.some((cage) => cage.length > 6),
    );
    drawLines(grid);
    this.fit();
  }

  /** Sizes cells to whole pixels, which keeps the lines sharp. */
  fit() {
    if (!this.grid) return;
    const { least, cramped, zoomed, most, rim } = CELL_SIZES;
    const { offsetWidth, offsetHeight } = byId('stage');
    const room = Math.min(
      (offsetWidth - rim) / this.grid.width,
      (offsetHeight - rim) / this.grid.height,
    );
    const fitting = Math.max(least, Math.min(most, Math.floor(room)));
    const isCramped = fitting < cramped;
    byId('zoom').hidden = !isCramped;
    byId('zoom').setAttribute('aria-pressed', String(this.zoomed));
    byId('board').style.setProperty('--cell', `${isCramped && this.zoomed ? zoomed : fitting}px`);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { grid } = this;
    if (!grid) return;
    const tabStop = scene.selected < 0 ? grid.cells[0] : scene.selected;
    for (const cell of grid.cells) {
      const look = lookOf(grid, cell, scene);
      const summary = JSON.stringify(look);
      if (summary !== this.drawn[cell]) drawCell(this.elements[cell], grid, cell, look);
      this.drawn[cell] = summary;
      this.elements[cell].tabIndex = cell === tabStop ? 0 : -1;
    }
    drawTies(grid, scene.clashes);
  }

  /** @param {number} cell */
  focus(cell) {
    this.elements[cell].focus({ preventScroll: true });
    this.reveal(cell);
  }

  /** @param {number} cell */
  reveal(cell) {
    this.elements[cell].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
