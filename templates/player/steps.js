// Asks the engine for a hint, and puts its steps into the publication's words.
import { callEngine } from './engine.js';
import { notedDigits } from './game.js';
import { listText, say } from './words.js';

/**
 * @typedef {import('./grid.js').Grid} Grid
 *
 * @typedef {object} Clause as in src/engine/solve/path/clause.h
 * @property {string} name
 * @property {number} concludes
 * @property {number} cell
 * @property {number} digit
 * @property {number} digits bit d is the digit d
 * @property {number[]} cells
 *
 * @typedef {Partial<Record<'about' | 'lit' | 'blocks' | 'target' | 'wrong' | 'options' | 'supposed'
 *   | 'struck' | 'gone', number>>} Light a CellLight of src/engine/play/game_hint.h
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} reasons
 * @property {string} conclusion
 * @property {Light[]} lights by cell
 *
 * @typedef {object} Hint
 * @property {string} board what it was found from: see boardText()
 * @property {number} cell
 * @property {number} digit what belongs there; 0 if its entry is wrong and must go
 * @property {Step[]} steps the argument, which ends with that cell
 */

/**
 * src/language/sentence.c fills the same placeholders.
 * @param {Grid} grid
 * @param {Clause} clause
 */
function clauseText(grid, { name, cell, digit, digits, cells }) {
  const names = cells.map((one) => grid.name(one));
  return say(`steps.${name}`, {
    cell: grid.name(cell),
    digit,
    all_cells: listText(names, 'list.and'),
    any_cell: listText(names, 'list.or'),
    all_digits: listText(notedDigits(digits), 'list.and'),
    any_digit: listText(notedDigits(digits), 'list.or'),
  });
}

/**
 * @param {Grid} grid
 * @param {{technique: string, clauses: Clause[], lights: Light[]}} step
 * @returns {Step}
 */
function wordedStep(grid, { technique, clauses, lights }) {
  const [reasons, conclusion] = [0, 1].map((part) =>
    clauses
      .filter(({ concludes }) => concludes === part)
      .map((clause) => clauseText(grid, clause))
      .join(' '),
  );
  const key = `techniques.${technique.replace(/-/g, '_')}`;
  return { technique: say(key), reasons, conclusion, lights };
}

/** @param {import('./game.js').Game} game */
export function boardText({ entry, marks }) {
  return `${entry.line} ${marks.digits.join('')}`;
}

/**
 * @param {import('./engine.js').Engine} engine
 * @param {import('./game.js').Game} game not yet solved
 * @param {number} near the cell that the player is looking at, or -1
 * @returns {Hint}
 */
export function findHint(engine, game, near) {
  const { entry, grid, marks } = game;
  const board = boardText(game);
  const found = callEngine(engine, 'play_hint', entry.line, marks.digits.join(''), near);
  const { kind, cell, digit } = found;
  if (kind === 'steps')
    return { board, cell, digit, steps: found.steps.map(wordedStep.bind(null, grid)) };

  const isWrong = kind === 'wrong';
  const values = { cell: grid.name(cell), digit };
  const light = isWrong ? { wrong: 1 } : { target: 1 };
  const step = {
    technique: say('hint'),
    reasons: isWrong ? '' : say('hint_gift', values),
    conclusion: say(isWrong ? 'hint_wrong' : 'hint_filled', values),
    lights: marks.digits.map((_, other) => (other === cell ? light : {})),
  };
  return { board, cell, digit: isWrong ? 0 : digit, steps: [step] };
}
