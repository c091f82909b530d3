// Puzzles that the engine makes in the browser. Their address spells out the puzzle, not a seed, so
// it opens the same one whatever becomes of the generator.
import { callEngine, withEngine } from './engine.js';
import { publication, unlistedEntry } from './publication.js';
import { loadGame } from './store.js';
import { say } from './words.js';

/** @typedef {import('./engine.js').Engine} Engine */

const MOST_TRIES = 5000;
/** In milliseconds: how long the page may go without drawing, and without a word. */
const LONGEST_STRETCH = 30;
const UNNOTICED_WAIT = 300;

/**
 * With none of the characters that an address escapes, or that a chat program leaves off its end.
 * @param {string} line
 */
function addressOf(line) {
  const [size, cages, givens] = line.split(':');
  return [size, cages.replace(/#/g, '_'), givens.replace(/\D/g, '0')].join('-');
}

/**
 * Whatever follows the digits is left, such as the full stop of the message that it came in.
 * @param {string} address
 */
function lineAt(address) {
  const [, size, cages = '', givens = ''] =
    /^(\w+)-([a-z#]+)-(\d+)/i.exec(address.replace(/_/g, '#')) || [];
  return [size, cages, givens.replace(/0/g, (_, at) => (cages[at] === '#' ? '#' : '.'))].join(':');
}

/** @param {string} id */
export function isGridAddress(id) {
  return Boolean(publication.endless) && /^\d+x\d+-/.test(id);
}

/**
 * Anyone may have written the address, so the engine grades it. None if it is no fair puzzle.
 * @param {Engine} engine
 * @param {string} address
 */
export function entryAt(engine, address) {
  const { line, level } = callEngine(engine, 'play_grade', lineAt(address)) || {};
  if (!line) return undefined;
  return unlistedEntry(addressOf(line), line, level in publication.levels ? level : '');
}

/** How many have been asked for. Only the last is still wanted. */
let puzzlesAsked = 0;

/**
 * Tiny grids run out, so it may have to settle for one that has been played.
 * @param {Engine} engine
 * @param {string} recipe
 * @param {() => boolean} goesOn is asked after each stretch of work
 * @returns {Promise<string>} its line; empty if it found none
 */
async function searchPuzzle(engine, recipe, goesOn) {
  let found = '';
  let drawn = performance.now();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const seed = crypto.getRandomValues(new Uint32Array(2));
    found = callEngine(engine, 'play_make', recipe, ...seed) || found;
    const entry = found && unlistedEntry('', found, '');
    if (entry && entry.isUnlisted && !loadGame(entry)) break;
    if (performance.now() - drawn > LONGEST_STRETCH) {
      if (!goesOn()) break;
      await new Promise((resume) => setTimeout(resume));
      drawn = performance.now();
    }
  }
  return found;
}

/**
 * Goes to the address of a fresh puzzle, unless the player goes elsewhere first.
 * @param {string} level
 * @param {(text: string) => void} tell of a wait or a failure
 */
export function makePuzzle(level, tell) {
  const recipes = publication.endless || {};
  // A user's own puzzle may be beyond every level.
  const recipe = recipes[level] || Object.values(recipes).slice(-1)[0];
  const [number, address, start] = [++puzzlesAsked, location.hash, performance.now()];
  const isWanted = () => number === puzzlesAsked && address === location.hash;
  const goesOn = () => {
    if (isWanted() && performance.now() - start > UNNOTICED_WAIT) tell(say('making'));
    return isWanted();
  };
  withEngine(async (engine) => {
    const line = await searchPuzzle(engine, recipe, goesOn);
    if (isWanted() && line) location.hash = addressOf(line);
    else if (isWanted()) tell(say('none_made'));
  }, tell);
}
