// What the browser keeps. Each record has a key of its own, so that two tabs never overwrite each
// other's puzzles and a damaged record costs no other. Every later release must read this form:
// a new one gets a new version in its keys. tests/browser/stored-1.json is a sample of it.
import { publication } from './publication.js';

/**
 * @typedef {import('./publication.js').Entry} Entry
 *
 * @typedef {object} SavedGame
 * @property {string} digits one for each cell, 0 where the player has written none
 * @property {Record<string, string>} notes by cell, such as "134"
 * @property {number} seconds
 * @property {number} hints
 *
 * @typedef {object} Result says enough to be listed once its puzzle has left the page
 * @property {string} id
 * @property {string} [date]
 * @property {string} level
 * @property {number} seconds
 * @property {number} hints
 */

const STORED_VERSION = 1;

/** @type {Map<string, string>} what the browser refused, kept while the page is open */
const refused = new Map();

/** @param {string} name */
function storageKey(name) {
  return `suguru/${STORED_VERSION}/${publication.key}/${name}`;
}

/**
 * @param {string} name
 * @returns {any} null if it is missing or unreadable
 */
function readRecord(name) {
  const key = storageKey(name);
  try {
    return JSON.parse(refused.get(key) || localStorage.getItem(key) || 'null');
  } catch (error) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function writeRecord(name, value) {
  const key = storageKey(name);
  try {
    localStorage.setItem(key, JSON.stringify(value));
    refused.delete(key);
  } catch (error) {
    refused.set(key, JSON.stringify(value));
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch (error) {
    return [];
  }
}

export function storageWorks() {
  return refused.size === 0;
}

/** @param {any} record */
function hasTally(record) {
  /** @param {any} count */
  const isCount = (count) => Number.isSafeInteger(count) && count >= 0;
  return Boolean(record) && isCount(record.seconds) && isCount(record.hints);
}

/** @param {unknown} text */
function isDigits(text) {
  return typeof text === 'string' && /^\d*$/.test(text);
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
    game.digits.length === entry.line.split(':')[1].length &&
    game.notes instanceof Object &&
    Object.values(game.notes).every(isDigits);
  return sound ? game : null;
}

/**
 * @param {Entry} entry
 * @param {SavedGame} game
 */
export function saveGame(entry, game) {
  writeRecord(`game/${entry.key}`, game);
}

/** @param {Entry} entry */
export function isStarted(entry) {
  const game = loadGame(entry);
  return game !== null && (/[1-9]/.test(game.digits) || Object.keys(game.notes).length > 0);
}

/**
 * @param {{key: string}} entry
 * @returns {Result | null}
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
 * @param {Result} a
 * @param {Result} b
 */
export function compareResults(a, b) {
  return Math.sign(a.hints) - Math.sign(b.hints) || a.seconds - b.seconds;
}

/**
 * Keeps a puzzle's best result.
 * @param {Entry} entry
 * @param {Result} result
 */
export function saveResult(entry, result) {
  const earlier = loadResult(entry);
  if (!earlier || compareResults(result, earlier) < 0) writeRecord(`result/${entry.key}`, result);
}

/** Best first. */
export function allResults() {
  const prefix = storageKey('result/');
  return [...new Set([...storedKeys(), ...refused.keys()])]
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => loadResult({ key: key.slice(prefix.length) }) || [])
    .sort(compareResults);
}

export function loadShowClashes() {
  return readRecord('clashes') !== false;
}

/** @param {boolean} show */
export function saveShowClashes(show) {
  writeRecord('clashes', show);
}

/** The puzzle that was opened last. */
export function loadLatest() {
  const key = readRecord('latest');
  return publication.entries.find((entry) => entry.key === key);
}

/** @param {Entry} entry */
export function saveLatest(entry) {
  writeRecord('latest', entry.key);
}
