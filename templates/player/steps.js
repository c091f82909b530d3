// Unpacks the solver's steps, in the order that src/render/formats/html_hints.c packs them.
import { range } from './dom.js';

/**
 * @typedef {object} Phrasebook
 * @property {string} alphabet the characters that numbers are written in
 * @property {number} carries how many of them, at the end, say that a number goes on
 * @property {string[]} patterns sentences with a tab for each term
 * @property {string[]} terms cell names and digits
 * @property {string[]} techniques printed names; the first is that of a gift
 *
 * @typedef {{cell: number, digit: number}} Candidate
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {boolean} isGift a digit given away where no technique helps
 * @property {Candidate | null} placed
 * @property {Candidate[]} removed
 * @property {Candidate[]} moves what an assumption would force
 * @property {number[]} cage the cells of the cage that it is about, if any
 * @property {number[]} cells the cells that justify it
 * @property {Step[]} premises earlier steps whose removals it needs
 * @property {string} sentence
 */

class StepReader {
  /**
   * @param {string} packed
   * @param {Phrasebook} book
   */
  constructor(packed, book) {
    this.packed = packed;
    this.book = book;
    this.at = 0;
  }

  /** @returns {number} */
  number() {
    const { alphabet, carries } = this.book;
    const value = alphabet.indexOf(this.packed[this.at++]);
    return value < alphabet.length - carries ? value : value + carries * this.number();
  }

  /**
   * @template T
   * @param {() => T} readItem
   */
  list(readItem) {
    return range(this.number()).map(readItem);
  }

  candidates() {
    return this.list(() => ({ cell: this.number(), digit: this.number() }));
  }

  sentence() {
    const { patterns, terms } = this.book;
    let text = '';
    for (let pattern = this.number(); pattern > 0; pattern = this.number())
      text += patterns[pattern - 1].replace(/\t/g, () => terms[this.number()]);
    return text;
  }
}

/**
 * @param {string} packed
 * @param {Phrasebook} book
 * @param {import('./grid.js').Grid} grid
 */
export function unpackSteps(packed, book, grid) {
  const reader = new StepReader(packed, book);
  /** @type {Step[]} */
  const steps = [];
  while (reader.at < packed.length) {
    const technique = reader.number();
    const digit = reader.number();
    steps.push({
      technique: book.techniques[technique],
      isGift: technique === 0,
      placed: digit ? { cell: reader.number(), digit } : null,
      removed: digit ? [] : reader.candidates(),
      moves: digit ? [] : reader.candidates(),
      cage: grid.cages[reader.number() - 1] || [],
      cells: reader.list(() => reader.number()),
      premises: reader.list(() => steps[steps.length - reader.number()]),
      sentence: reader.sentence(),
    });
  }
  return steps;
}
