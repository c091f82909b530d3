// Games, results and settings. A record is filed under its puzzle, whatever page that is on and
// whatever it is called there.
import { entryWithKey, levelOf, publication, unlistedEntry } from './publication.js';
import { readRecord, recordsIn, writeRecord } from './records.js';

/**
 * @typedef {import('./publication.js').Entry} Entry
 *
 * @typedef {object} SavedGame
 * @property {string} digits one for each cell, 0 where the player has written none
 * @property {Record<string, string>} notes by cell, such as "134"
 * @property {number} seconds
 * @property {number} hints ever taken on this puzzle
 * @property {import('./game.js').Move[]} [past]
 * @property {import('./game.js').Move[]} [future]
 * @property {number} [solvedIn] the time of the solve that "Start again" cleared
 * @property {boolean} [noting]
 * @property {boolean} [sawSolution]
 * @property {boolean} [isSolved]
 * @property {number} [at] when it was last played
 *
 * @typedef {object} Label says enough of a puzzle to list it where the page has no entry for it
 * @property {string} owner the key of the publication in which it was played
 * @property {string} id
 * @property {string} level
 * @property {string} [date]
 * @property {boolean} [isUnlisted] and so its key is its line
 *
 * @typedef {{seconds: number, hints: number}} Tally
 * @typedef {Tally & {entry?: Entry, level: string, date?: string}} Result no entry once it has gone
 */

/**
 * @param {Entry} entry
 * @returns {Label}
 */
function labelOf(entry) {
  const { id, date, isUnlisted } = entry;
  return { owner: publication.key, id, date, level: levelOf(entry), isUnlisted };
}

/**
 * The puzzle of a record, if this page can open it.
 * @param {string} key
 * @param {Label} label
 */
function entryOfRecord(key, { id, level, isUnlisted }) {
  const opens = isUnlisted && publication.endless && typeof id === 'string';
  return entryWithKey(key) || (opens ? unlistedEntry(id, key, level) : undefined);
}

/** @param {any} count */
function isCount(count) {
  return Number.isSafeInteger(count) && count >= 0;
}

/** @param {any} record */
function hasTally(record) {
  return Boolean(record) && isCount(record.seconds) && isCount(record.hints);
}

/** @param {unknown} text */
function isDigits(text) {
  return typeof text === 'string' && /^\d*$/.test(text);
}

/** @param {unknown} moves */
function isHistory(moves = []) {
  return Array.isArray(moves) && moves.every((move) => Array.isArray(move) && move.every(isCount));
}

/**
 * @param {Entry} entry
 * @returns {SavedGame | null}
 */
export function loadGame(entry) {
  const game = readRecord(`game/${entry.key}`);
  const sound =
    hasTally(game) &&
    isDigits(game.digits) &&
    game.digits.length === (entry.line.split(':')[1] || '').length &&
    game.notes instanceof Object &&
    Object.values(game.notes).every(isDigits) &&
    isHistory(game.past) &&
    isHistory(game.future) &&
    isCount(game.solvedIn || 0);
  return sound ? game : null;
}

/** @param {SavedGame} game */
function hasMarks(game) {
  return /[1-9]/.test(game.digits) || Object.keys(game.notes).length > 0;
}

/**
 * @param {Entry} entry
 * @param {SavedGame} game
 */
export function saveGame(entry, game) {
  // There is no end to unlisted puzzles, so a mere look at one takes no room.
  if (entry.isUnlisted && !hasMarks(game) && !game.hints && !loadGame(entry)) return;
  const label = entry.isUnlisted ? labelOf(entry) : {};
  writeRecord(`game/${entry.key}`, { ...game, ...label, at: Date.now() });
}

/**
 * Whether a game has marks, or had before "Start again", and is yet to be finished.
 * @param {Entry} entry
 */
export function isInProgress(entry) {
  const game = loadGame(entry);
  if (!game || game.isSolved || game.sawSolution) return false;
  // Only release 1.0 did not say, and then the result tells.
  if (game.isSolved === undefined && loadResult(entry)) return false;
  return hasMarks(game) || (!game.solvedIn && (game.past || []).length > 0);
}

/** @param {Entry} entry */
export function wasSolutionSeen(entry) {
  const game = loadGame(entry);
  return Boolean(game && game.sawSolution);
}

/** The puzzles with a saved game that this page can open, the last played first. */
export function playedEntries() {
  return recordsIn('game/')
    .flatMap((key) => {
      const game = readRecord(`game/${key}`);
      const entry = game && entryOfRecord(key, game);
      return entry ? [{ entry: /** @type {Entry} */ (entry), at: Number(game.at) }] : [];
    })
    .sort((a, b) => b.at - a.at)
    .map(({ entry }) => entry);
}

/**
 * @param {{key: string}} entry
 * @returns {(Tally & Label) | null}
 */
export function loadResult({ key }) {
  const result = readRecord(`result/${key}`);
  const sound =
    hasTally(result) &&
    [result.id, result.level, result.date || ''].every((text) => typeof text === 'string');
  return sound ? result : null;
}

/**
 * Solves without hints come first, then the quickest.
 * @param {Tally} a
 * @param {Tally} b
 */
export function compareResults(a, b) {
  return Math.sign(a.hints) - Math.sign(b.hints) || a.seconds - b.seconds;
}

/**
 * Keeps a puzzle's best result.
 * @param {Entry} entry
 * @param {Tally} tally
 */
export function saveResult(entry, tally) {
  const earlier = loadResult(entry);
  if (!earlier || compareResults(tally, earlier) < 0)
    writeRecord(`result/${entry.key}`, { ...tally, ...labelOf(entry) });
}

/**
 * Those of the puzzles that this page can open, and of any that have left it. Best first.
 * @returns {Result[]}
 */
export function allResults() {
  return recordsIn('result/')
    .flatMap((key) => {
      const result = loadResult({ key });
      const entry = result ? entryOfRecord(key, result) : undefined;
      if (!result || (!entry && result.owner !== publication.key)) return [];
      return [{ ...result, entry, level: entry ? levelOf(entry) : result.level }];
    })
    .sort(compareResults);
}

const USUAL_SETTINGS = { clashes: true, zoom: false };

/** @param {keyof USUAL_SETTINGS} name */
export function loadSetting(name) {
  const value = readRecord(name);
  return typeof value === 'boolean' ? value : USUAL_SETTINGS[name];
}

/**
 * @param {keyof USUAL_SETTINGS} name
 * @param {boolean} value
 */
export function saveSetting(name, value) {
  writeRecord(name, value);
}
