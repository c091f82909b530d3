// A puzzle's cages and givens, and the rules. Cells are numbered in reading order.
import { range } from './dom.js';

/**
 * @typedef {object} Clash
 * @property {'size' | 'cage' | 'touch'} kind
 * @property {number} cell
 * @property {number} other the cell that it clashes with; itself for a digit that is too big
 */

export const MAX_DIGIT = 9;
const HOLE = '#';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
export const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** @param {number} x */
export function columnName(x) {
  return (LETTERS[Math.floor(x / LETTERS.length) - 1] || '') + LETTERS[x % LETTERS.length];
}

export class Grid {
  /** @param {string} line WxH:CAGES:GIVENS */
  constructor(line) {
    const [size, labels, givens] = line.split(':');
    const [width, height] = size.split('x').map(Number);
    this.width = width;
    this.height = height;
    this.labels = labels;
    this.givens = Array.from(givens, (given) => Number(given) || 0);
    /** Every cell but the holes. */
    this.cells = range(labels.length).filter((cell) => labels[cell] !== HOLE);
    /** @type {number[][]} in the reading order of their first cells, as the solver numbers them */
    this.cages = [];
    /** @type {number[][]} by cell */
    this.cageOf = [];
    for (const cell of this.cells) if (!this.cageOf[cell]) this.addCage(cell);
  }

  /** @param {number} first */
  addCage(first) {
    const found = new Set([first]);
    for (const cell of found)
      for (const next of this.neighbours(cell, SIDES))
        if (this.labels[next] === this.labels[first]) found.add(next);
    const cage = [...found].sort((a, b) => a - b);
    for (const cell of cage) this.cageOf[cell] = cage;
    this.cages.push(cage);
  }

  /** The holes from which no path of holes, side by side, leads to the edge. */
  enclosedHoles() {
    const holes = range(this.labels.length).filter((cell) => !this.cageOf[cell]);
    const open = new Set(
      holes.filter((hole) => {
        const [x, y] = this.place(hole);
        return x === 0 || y === 0 || x === this.width - 1 || y === this.height - 1;
      }),
    );
    // A step off the end of a row lands on the edge, where any hole is open already.
    for (const hole of open)
      for (const next of [hole - 1, hole + 1, hole - this.width, hole + this.width])
        if (this.labels[next] === HOLE) open.add(next);
    return holes.filter((hole) => !open.has(hole));
  }

  /** @param {number} cell */
  place(cell) {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /**
   * -1 in a hole or outside the grid.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside && this.labels[y * this.width + x] !== HOLE ? y * this.width + x : -1;
  }

  /** @param {number} cell */
  name(cell) {
    const [x, y] = this.place(cell);
    return columnName(x) + (y + 1);
  }

  /** @param {number} cell */
  neighbours(cell, directions = [...SIDES, ...CORNERS]) {
    const [x, y] = this.place(cell);
    return directions.map(([dx, dy]) => this.cellAt(x + dx, y + dy)).filter((next) => next >= 0);
  }

  /**
   * The other cells that touch this one or share its cage.
   * @param {number} cell
   */
  seenFrom(cell) {
    const seen = new Set([...this.cageOf[cell], ...this.neighbours(cell)]);
    seen.delete(cell);
    return [...seen];
  }

  /**
   * The next cell in a direction, across any holes; at the edge, the same cell.
   * @param {number} cell
   * @param {number[]} direction
   */
  stepFrom(cell, [dx, dy]) {
    const [x, y] = this.place(cell);
    const ahead = range(Math.max(this.width, this.height)).map((n) =>
      this.cellAt(x + dx * (n + 1), y + dy * (n + 1)),
    );
    return [...ahead.filter((next) => next >= 0), cell][0];
  }

  /**
   * A clash between two cells is listed for each of them.
   * @param {number[]} digits
   */
  clashes(digits) {
    /** @type {Clash[]} */
    const clashes = [];
    for (const cell of this.cells.filter((filled) => digits[filled])) {
      const cage = this.cageOf[cell];
      if (digits[cell] > cage.length) clashes.push({ kind: 'size', cell, other: cell });
      for (const other of this.seenFrom(cell))
        if (digits[other] === digits[cell])
          clashes.push({ kind: cage.includes(other) ? 'cage' : 'touch', cell, other });
    }
    return clashes;
  }
}
