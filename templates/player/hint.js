// Picks from the solver's steps the ones that help a player where they stand.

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
 * The solver puts before each placement all the removals that it rests on, even those it has used
 * before. So its path falls into arguments that each need nothing but the digits placed earlier.
 * @param {Step[]} steps
 */
function splitArguments(steps) {
  /** @type {Hint[]} */
  const hints = [];
  let first = 0;
  steps.forEach(({ placed }, index) => {
    if (!placed) return;
    hints.push({ ...placed, steps: steps.slice(first, index + 1) });
    first = index + 1;
  });
  return hints;
}

/**
 * Whether a hint is a lone placement that cites only what is on the board already.
 * @param {Grid} grid
 * @param {number[]} digits
 * @param {Hint} hint
 */
function isPlain(grid, digits, { cell, steps }) {
  const [{ cells, cage }] = steps;
  /** @param {number} place */
  const isShut = (place) =>
    digits[place] || grid.seenFrom(place).some((seen) => cells.includes(seen));
  return (
    steps.length === 1 &&
    cells.length > 0 &&
    cells.every((cited) => digits[cited]) &&
    cage.every((place) => place === cell || isShut(place))
  );
}

/**
 * With no wrong entry, the board holds all that the solver had placed before its first placement in
 * a cell that is still empty. So that argument holds, in whatever order the player has worked.
 * One who has run ahead is spared what their digits have made needless.
 * @param {Grid} grid
 * @param {number[]} digits
 * @param {Step[]} path
 * @returns {Hint | undefined} nothing if the grid is solved
 */
export function findHint(grid, digits, path) {
  const hints = splitArguments(path);
  const wrong = hints.find(({ cell, digit }) => digits[cell] && digits[cell] !== digit);
  if (wrong) return { cell: wrong.cell, digit: 0, steps: [] };

  const open = hints.filter(({ cell }) => !digits[cell]);
  if (open.length === 0) return undefined;
  const steps = open[0].steps.filter(
    ({ placed, removed }) => placed || removed.some((candidate) => grid.allows(digits, candidate)),
  );
  const plain = steps.length > 1 && open.find((hint) => isPlain(grid, digits, hint));
  return plain || { ...open[0], steps };
}
