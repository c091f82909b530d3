// Picks from the solver's steps the ones that help a player where they stand.
import { findSingle } from './single.js';

/**
 * @typedef {import('./grid.js').Grid} Grid
 * @typedef {import('./steps.js').Step} Step
 *
 * @typedef {object} Hint
 * @property {number} cell
 * @property {number} digit what belongs there; 0 if its entry is wrong and must go
 * @property {Step[]} steps the argument, which ends with the placement; none for a wrong entry
 */

/**
 * A step and the removals that it rests on, which the player may never have seen. Those that the
 * digits on the board have since made obvious are left out.
 * @param {Grid} grid
 * @param {number[]} digits
 * @param {Step} last
 */
function argumentFor(grid, digits, last) {
  const needed = new Set([last]);
  for (const step of needed)
    for (const premise of step.premises)
      if (premise.removed.some((candidate) => grid.allows(digits, candidate))) needed.add(premise);
  return needed;
}

/**
 * With no wrong entry, the board holds all that the solver had placed before its first placement in
 * a cell that is still empty. So that step holds, in whatever order the player has worked; but one
 * who has run ahead may have a far easier move, which the solver never saw.
 * @param {Grid} grid
 * @param {number[]} digits
 * @param {Step[]} path
 * @returns {Hint | null} null if the grid is solved
 */
export function findHint(grid, digits, path) {
  const placements = path.flatMap((step) => (step.placed ? [{ ...step.placed, step }] : []));
  const wrong = placements.find(({ cell, digit }) => digits[cell] && digits[cell] !== digit);
  if (wrong) return { cell: wrong.cell, digit: 0, steps: [] };

  const open = placements.filter(({ cell }) => !digits[cell]);
  if (open.length === 0) return null;
  const [{ cell, digit, step }] = open;
  const needed = argumentFor(grid, digits, step);
  const easier = needed.size > 1 || step.isGift ? findSingle(grid, digits, open) : null;
  return easier || { cell, digit, steps: path.filter((one) => needed.has(one)) };
}
