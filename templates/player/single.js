// Numbers that can be read straight off the board, told in the solver's words.
import { range } from './dom.js';
import { either, say } from './words.js';

/**
 * @typedef {import('./grid.js').Grid} Grid
 * @typedef {import('./steps.js').Candidate} Candidate
 *
 * @callback Reason
 * @param {Grid} grid
 * @param {number[]} digits
 * @param {Candidate} placed
 * @returns {{cage: number[], cells: number[]} | null} what shows it, or null if it does not apply
 */

/**
 * @param {Grid} grid
 * @param {Candidate} placed
 */
function rivalsOf(grid, { cell, digit }) {
  const cage = grid.cageOf[cell];
  return {
    mates: cage.filter((mate) => mate !== cell),
    others: range(cage.length + 1).filter((other) => other && other !== digit),
  };
}

/** @type {Record<string, Reason>} by technique, easiest first */
const REASONS = {
  last_in_cage(grid, digits, placed) {
    const { mates } = rivalsOf(grid, placed);
    const cage = grid.cageOf[placed.cell];
    return mates.every((mate) => digits[mate]) ? { cage, cells: mates } : null;
  },
  only_number(grid, digits, placed) {
    const { others } = rivalsOf(grid, placed);
    const cells = others.map((digit) => grid.blocker(digits, { cell: placed.cell, digit }));
    return cells.includes(-1) ? null : { cage: [], cells };
  },
  only_place(grid, digits, placed) {
    const open = rivalsOf(grid, placed).mates.filter((mate) => !digits[mate]);
    const cells = open.map((cell) => grid.blocker(digits, { cell, digit: placed.digit }));
    return cells.includes(-1) ? null : { cage: grid.cageOf[placed.cell], cells };
  },
};

/**
 * The easiest of these placements that needs nothing but the digits on the board.
 * @param {Grid} grid
 * @param {number[]} digits
 * @param {Candidate[]} placements
 * @returns {import('./hint.js').Hint | null}
 */
export function findSingle(grid, digits, placements) {
  for (const [name, reason] of Object.entries(REASONS)) {
    for (const { cell, digit } of placements) {
      const placed = { cell, digit };
      const shown = reason(grid, digits, placed);
      if (!shown) continue;
      const choices = either(rivalsOf(grid, placed).others);
      const step = {
        ...shown,
        technique: say(`techniques.${name}`),
        sentence: say(`steps.${name}`, { cell: grid.name(cell), digit, any_digit: choices }),
        isGift: false,
        placed,
        removed: [],
        moves: [],
        premises: [],
      };
      return { cell, digit, steps: [step] };
    }
  }
  return null;
}
