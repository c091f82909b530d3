// Picks from the solver's steps the ones that help a player where they stand.

/**
 * @typedef {import('./steps.js').Step} Step
 *
 * @typedef {object} Hint
 * @property {number} cell
 * @property {number} digit what belongs there; 0 if its entry is wrong and must go
 * @property {Step[]} steps the argument, which ends with the placement; none for a wrong entry
 */

/**
 * A step and the removals that it rests on, but for those that the digits on the board now make
 * plain. The player may not have seen the others, or may have forgotten them.
 * @param {Step} last
 * @param {(candidate: import('./steps.js').Candidate) => boolean} isOpen
 */
function argumentFor(last, isOpen) {
  const needed = new Set([last]);
  for (const step of needed)
    for (const premise of step.premises) if (premise.removed.some(isOpen)) needed.add(premise);
  return needed;
}

/**
 * With no wrong entry, the board holds all that the solver had placed before its first placement
 * in a cell that is still empty. So that step holds, in whatever order the player has worked.
 * @param {import('./grid.js').Grid} grid
 * @param {number[]} digits
 * @param {Step[]} steps
 * @returns {Hint | null} null if the grid is solved
 */
export function findHint(grid, digits, steps) {
  for (const { placed } of steps)
    if (placed && digits[placed.cell] && digits[placed.cell] !== placed.digit)
      return { cell: placed.cell, digit: 0, steps: [] };

  const next = steps.find(({ placed }) => placed && !digits[placed.cell]);
  if (!next || !next.placed) return null;
  const needed = argumentFor(next, (candidate) => grid.allows(digits, candidate));
  return { ...next.placed, steps: steps.filter((step) => needed.has(step)) };
}
