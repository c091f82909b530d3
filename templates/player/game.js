// One puzzle being played: what is written in it, and the way back and forth.
import { range } from './dom.js';
import { Grid, MAX_DIGIT } from './grid.js';

/**
 * @typedef {{digits: number[], notes: number[]}} Marks by cell; bit d of a note is the digit d
 * @typedef {number[]} Move for each cell that it changes: the cell, the bits that flip in its
 *   digit, and those that flip in its notes. So making it a second time takes it back.
 */

const MOVES_SAVED = 500;

/** @param {number} notes */
export function notedDigits(notes) {
  return range(MAX_DIGIT + 1).filter((digit) => digit && notes & (1 << digit));
}

/** @param {Grid} grid */
function blankMarks(grid) {
  return { digits: [...grid.givens], notes: grid.givens.map(() => 0) };
}

/**
 * @param {Marks} marks
 * @returns {Marks}
 */
function copyMarks({ digits, notes }) {
  return { digits: [...digits], notes: [...notes] };
}

export class Game {
  /** @param {import('./publication.js').Entry} entry */
  constructor(entry) {
    this.entry = entry;
    this.grid = new Grid(entry.line);
    this.marks = blankMarks(this.grid);
    this.hints = 0;
    /** @type {Move[]} */
    this.past = [];
    /** @type {Move[]} */
    this.future = [];
    this.noting = false;
    this.sawSolution = false;
    /** The time of the solve that "Start again" cleared, for when that is undone. */
    this.solvedIn = 0;
  }

  get isFull() {
    return this.grid.cells.every((cell) => this.marks.digits[cell]);
  }

  /** There is one solution, so a full grid that keeps the rules is it. */
  get isSolved() {
    return this.isFull && this.grid.clashes(this.marks.digits).length === 0;
  }

  /**
   * Makes a move that can be undone, unless it changes nothing.
   * @param {(marks: Marks) => void} edit
   */
  move(edit) {
    const marks = copyMarks(this.marks);
    edit(marks);
    const move = this.grid.cells.flatMap((cell) => {
      const digit = marks.digits[cell] ^ this.marks.digits[cell];
      const notes = marks.notes[cell] ^ this.marks.notes[cell];
      return digit || notes ? [cell, digit, notes] : [];
    });
    if (move.length === 0) return;
    this.past.push(move);
    this.future = [];
    this.marks = marks;
  }

  /**
   * Also rubs out the notes that the digit rules out.
   * @param {number} cell
   * @param {number} digit 0 to clear the cell
   */
  write(cell, digit) {
    if (this.grid.givens[cell]) return;
    this.move(({ digits, notes }) => {
      digits[cell] = digit;
      notes[cell] = 0;
      for (const other of this.grid.seenFrom(cell)) notes[other] &= ~(1 << digit);
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    if (this.grid.givens[cell] || digit > this.grid.cageOf[cell].length) return;
    this.move(({ digits, notes }) => {
      digits[cell] = 0;
      notes[cell] ^= 1 << digit;
    });
  }

  /**
   * The cell that a move was made in, whatever notes it rubbed out elsewhere; -1 if there is none.
   * @param {Marks} before
   */
  cellChangedSince(before) {
    const { digits, notes } = this.marks;
    const written = this.grid.cells.filter((cell) => digits[cell] !== before.digits[cell]);
    const noted = this.grid.cells.filter((cell) => notes[cell] !== before.notes[cell]);
    const changed = written.length ? written : noted;
    return changed.length === 1 ? changed[0] : -1;
  }

  clearAll() {
    this.move((marks) => Object.assign(marks, blankMarks(this.grid)));
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {Move[]} from
   * @param {Move[]} to
   */
  travel(from, to) {
    const move = from.pop();
    if (!move) return;
    to.push(move);
    const { digits, notes } = (this.marks = copyMarks(this.marks));
    for (let at = 0; at < move.length; at += 3) {
      digits[move[at]] ^= move[at + 1];
      notes[move[at]] ^= move[at + 2];
    }
  }

  /**
   * The game as it is stored.
   * @param {number} seconds
   * @returns {import('./store.js').SavedGame}
   */
  saved(seconds) {
    const { hints, noting, sawSolution, solvedIn, isSolved } = this;
    const { digits, notes } = this.marks;
    const noted = this.grid.cells.filter((cell) => notes[cell]);
    return {
      digits: digits.map((digit, cell) => (this.grid.givens[cell] ? 0 : digit)).join(''),
      notes: Object.fromEntries(noted.map((cell) => [cell, notedDigits(notes[cell]).join('')])),
      seconds: Math.floor(seconds),
      hints,
      past: isSolved ? [] : this.past.slice(-MOVES_SAVED),
      future: isSolved ? [] : this.future.slice(-MOVES_SAVED),
      solvedIn,
      noting,
      sawSolution,
      isSolved,
    };
  }

  /**
   * Takes up a stored game. Whatever it says, the givens stay.
   * @param {import('./store.js').SavedGame} saved
   */
  resume(saved) {
    const marks = blankMarks(this.grid);
    for (const cell of this.grid.cells.filter((open) => !this.grid.givens[open])) {
      marks.digits[cell] = Number(saved.digits[cell]);
      for (const digit of saved.notes[cell] || '') marks.notes[cell] |= 1 << Number(digit);
    }
    if (JSON.stringify(marks) !== JSON.stringify(this.marks)) this.marks = marks;
    this.hints = saved.hints;
    this.past = saved.past || [];
    this.future = saved.future || [];
    this.solvedIn = saved.solvedIn || 0;
    this.noting = Boolean(saved.noting);
    this.sawSolution = Boolean(saved.sawSolution);
  }
}
