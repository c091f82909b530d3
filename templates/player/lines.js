// The lines drawn over the cells, as SVG paths in which a cell is one unit.
import { byId, range } from './dom.js';
import { CORNERS } from './grid.js';

/** @typedef {import('./grid.js').Grid} Grid */

/** @param {Grid} grid */
export function drawLines(grid) {
  const paths = { cage: '', cell: '' };
  /** @type {(a: number, b: number, segment: string) => void} */
  const addBorder = (a, b, segment) => {
    if (grid.cageOf[a] !== grid.cageOf[b]) paths.cage += segment;
    else if (a >= 0) paths.cell += segment;
  };
  for (const y of range(grid.height + 1)) {
    for (const x of range(grid.width + 1)) {
      addBorder(grid.cellAt(x, y), grid.cellAt(x - 1, y), `M${x} ${y}v1`);
      addBorder(grid.cellAt(x, y), grid.cellAt(x, y - 1), `M${x} ${y}h1`);
    }
  }
  byId('lines').setAttribute('viewBox', `0 0 ${grid.width} ${grid.height}`);
  byId('cage-lines').setAttribute('d', paths.cage);
  byId('cell-lines').setAttribute('d', paths.cell);
}

/**
 * Ties equal digits that touch diagonally, which is easily missed, with
 * a short stroke across their shared corner.
 * @param {Grid} grid
 * @param {import('./grid.js').Clash[]} clashes
 */
export function drawTies(grid, clashes) {
  const length = 0.36;
  const ties = clashes
    .filter(({ cell, other }) => cell < other && grid.neighbours(cell, CORNERS).includes(other))
    .map(({ cell, other }) => {
      const [x, y] = grid.place(cell);
      const [dx, dy] = [grid.place(other)[0] - x, grid.place(other)[1] - y];
      const start = (1 - length) / 2;
      return `M${x + 0.5 + dx * start} ${y + 0.5 + dy * start}l${dx * length} ${dy * length}`;
    });
  byId('clash-lines').setAttribute('d', ties.join(''));
}
