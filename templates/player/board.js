// The grid on the screen.
import { clashTexts, drawCell } from './cell.js';
import { byId, make, onPress, range } from './dom.js';
import { notedDigits } from './game.js';
import { columnName } from './grid.js';
import { drawLines, drawTies } from './lines.js';
import { loadSetting, saveSetting } from './store.js';

/**
 * @typedef {import('./grid.js').Grid} Grid
 *
 * @typedef {object} Scene
 * @property {import('./game.js').Marks} marks
 * @property {number} selected -1 for none
 * @property {import('./grid.js').Clash[]} clashes
 * @property {import('./steps.js').Light[] | null} lights by cell, of the hint that shows
 */

/** In pixels. `rim` is the room for the letters and numbers, on both sides together. */
const CELL_SIZES = { least: 10, cramped: 36, zoomed: 46, most: 200, rim: 23 };

/**
 * @param {Grid} grid
 * @param {number} cell
 * @param {Scene} scene
 * @returns {import('./cell.js').Look}
 */
function lookOf(grid, cell, { marks, selected, clashes, lights }) {
  const digit = marks.digits[cell];
  const light = lights ? lights[cell] : {};
  const { options = 0, struck = 0, supposed = 0, gone = 0 } = light;
  // A hint's marks take the place of the player's notes, which may say otherwise.
  const marked = notedDigits(options | struck | supposed | gone);
  const texts = clashTexts(grid, clashes, cell, digit);
  return {
    digit,
    notes: notedDigits(marks.notes[cell]),
    marked,
    light,
    clashes: texts,
    classes: {
      given: grid.givens[cell] > 0,
      selected: cell === selected,
      mate: !lights && grid.cageOf[cell] === grid.cageOf[selected],
      twin: !lights && digit > 0 && digit === marks.digits[selected],
      clash: texts.length > 0,
      wrong: Boolean(light.wrong),
      about: Boolean(light.about),
      lit: Boolean(light.lit),
      blocks: Boolean(light.blocks),
      target: Boolean(light.target),
      marked: marked.length > 0,
      roomy: marked.length === 1 && Boolean(struck | supposed),
    },
  };
}

/**
 * How far to scroll along one axis.
 * @param {number} start of the cell, from the edge of the view
 * @param {number} side of the cell
 * @param {number} length of the view
 */
function distanceToView(start, side, length) {
  const room = length - CELL_SIZES.rim - side;
  const margin = Math.min(side, room / 2);
  const offset = start - CELL_SIZES.rim;
  return Math.min(0, offset - margin) + Math.max(0, offset - (room - margin));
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
    /** The cell to keep in view, or -1. */
    this.watched = -1;

    /** @param {Event} event */
    const select = ({ target }) => {
      const cell = this.elements.findIndex((element) =>
        element.contains(/** @type {Node} */ (target)),
      );
      if (!this.grid || !this.grid.cageOf[cell]) return;
      this.watched = cell;
      onSelect(cell);
    };
    byId('grid').addEventListener('focusin', select);
    byId('grid').addEventListener('click', (event) => {
      select(event);
      // Not before the click: the board would move under the finger.
      if (this.watched >= 0) this.reveal(this.watched);
    });
    onPress('zoom', () => {
      saveSetting('zoom', !loadSetting('zoom'));
      this.fit();
    });
    new ResizeObserver(() => this.fit()).observe(byId('play'));
    new ResizeObserver(() => this.fit()).observe(byId('stage'));
  }

  /** @param {Grid} grid */
  build(grid) {
    this.grid = grid;
    this.drawn = [];
    this.watched = -1;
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
    byId('play').style.setProperty('--shape', String(grid.height / grid.width));
    byId('play').style.setProperty('--zoomed-height', `${grid.height * CELL_SIZES.zoomed}px`);
    byId('stage').scrollTo(0, 0);
    drawLines(grid);
    this.fit();
  }

  /** @param {Record<string, number>} cells by their letters */
  letter(cells) {
    for (const [letter, cell] of Object.entries(cells)) this.elements[cell].dataset.letter = letter;
  }

  /** Sizes cells to whole pixels, which keeps the lines sharp. */
  fit() {
    if (!this.grid || byId('play').hidden) return;
    const { least, cramped, zoomed, most, rim } = CELL_SIZES;
    const { scrollLeft, scrollTop } = byId('stage');
    // Whether it needs a zoom is judged by the room that it has without one.
    byId('play').classList.remove('zoomed');
    const { offsetWidth, offsetHeight } = byId('stage');
    const room = Math.min(
      (offsetWidth - rim) / this.grid.width,
      (offsetHeight - rim) / this.grid.height,
    );
    const fitting = Math.max(least, Math.min(most, Math.floor(room)));
    const isZoomed = fitting < cramped && loadSetting('zoom');
    byId('zoom').hidden = fitting >= cramped;
    byId('zoom').setAttribute('aria-pressed', String(isZoomed));
    byId('play').classList.toggle('zoomed', isZoomed);
    byId('board').style.setProperty('--cell', `${isZoomed ? zoomed : fitting}px`);
    byId('stage').scrollTo(scrollLeft, scrollTop);
    if (this.watched >= 0) this.reveal(this.watched);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { grid } = this;
    if (!grid) return;
    byId('grid').classList.toggle('hinting', scene.lights !== null);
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

  /**
   * Scrolls a cell and its neighbours into view. The stage alone moves: scrollIntoView() would also
   * move a page that embeds this one.
   * @param {number} cell
   */
  reveal(cell) {
    this.watched = cell;
    const stage = byId('stage');
    const view = stage.getBoundingClientRect();
    const { x, y, width } = this.elements[cell].getBoundingClientRect();
    stage.scrollBy(
      distanceToView(x - view.x, width, stage.clientWidth),
      distanceToView(y - view.y, width, stage.clientHeight),
    );
  }
}
