// The puzzles and words that src/render/formats/html_data.c put into the page.
import { byId } from './dom.js';

/**
 * @typedef {object} Entry
 * @property {string} id as printed: a number, a worksheet's code or a date
 * @property {string} key a fingerprint of the grid and its givens
 * @property {string} line
 * @property {string} [level] absent where levels are not shown
 * @property {string} [date] in words; in a newspaper or a dated book
 * @property {string} [day] in such a book, the date as a newspaper's id would be
 * @property {boolean} [isSealed] a prize puzzle whose solution comes after the page's last day
 * @property {string} [held] of a prize puzzle: it has no hints before this day
 * @property {string} [answered] in a newspaper, the day on which its solution is printed
 * @property {Record<string, number>} [lettered] of a prize puzzle: the cell of each letter
 * @property {string} [lesson] in a term's class set, the title of its sheet
 * @property {boolean} [isUnlisted] it is not of the publication: see unlistedEntry()
 *
 * @typedef {object} Publication
 * @property {string} key
 * @property {Record<string, string>} words
 * @property {Record<string, string>} levels printed names, easiest first
 * @property {Record<string, string>} [endless] by level, the recipes of the puzzles that it makes
 * @property {boolean} [hidesList] it offers only those
 * @property {boolean} [hasSheets] it is a class set: see sheets.js
 * @property {{outline: string, pips: string}[]} [symbols] SVG paths, for the digits from 1
 * @property {Entry[]} entries in the order of print
 * @property {boolean} hints
 */

/** @type {Publication} */
export const publication = JSON.parse(byId('data').textContent || '');

export const isDated = publication.entries.some((entry) => entry.date);
export const isNewspaper = isDated && !publication.entries[0].day;

/** An editor's view of later days. On a web site there is none: any reader could ask for it. */
export const isPreview =
  isNewspaper && location.protocol === 'file:' && location.search === '?preview';

const entriesByKey = new Map(publication.entries.map((entry) => [entry.key, entry]));

/** @param {string} key */
export function entryWithKey(key) {
  return entriesByKey.get(key);
}

/**
 * A puzzle that was made in the browser, or came in a shared address. It is saved, continued and
 * timed like any other. If the publication has that puzzle, its own entry is returned.
 * @param {string} id what follows the # of an address that opens it again
 * @param {string} line as the engine writes it
 * @param {string} level
 * @returns {Entry}
 */
export function unlistedEntry(id, line, level) {
  const listed = publication.entries.find((entry) => entry.line === line);
  return listed || { id, key: line, line, level, isUnlisted: true };
}

/** The reader's own date, written as a newspaper's ids are. */
export function today() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(day).toISOString().split('T')[0];
}

/**
 * The id of a date's second puzzle goes on after the date.
 * @param {Entry} entry of a dated publication
 */
export function dayOf(entry) {
  return entry.day || entry.id.slice(0, 'yyyy-mm-dd'.length);
}

/** @param {Entry} entry */
function isHeld({ isSealed, held }) {
  return isSealed || (held !== undefined && held > today());
}

/**
 * A shared address can spell a prize puzzle with another given, so its cages alone must not match.
 * @param {Entry} entry
 */
export function hasHints(entry) {
  const cages = entry.line.replace(/[^:]*$/, '');
  const twins = entry.isUnlisted ? publication.entries.filter(({ line }) => line.startsWith(cages))
    : [entry];
  return publication.hints && !twins.some(isHeld);
}

/** The puzzles that are out: a newspaper's later ones are not. */
export function entriesOut() {
  const last = today();
  return publication.entries.filter((entry) => !isNewspaper || isPreview || dayOf(entry) <= last);
}

/** The puzzle that opens by itself: a newspaper's latest, or a dated book's for today. */
export function currentEntry() {
  if (isPreview) return undefined;
  const latest = isNewspaper && entriesOut().pop();
  const day = latest ? dayOf(latest) : today();
  return isDated ? publication.entries.find((one) => dayOf(one) === day) : undefined;
}

/** @param {Entry} entry */
export function levelOf(entry) {
  return entry.level || '';
}

/** @param {string} level */
export function entriesOfLevel(level) {
  return entriesOut().filter((entry) => levelOf(entry) === level);
}

/** The levels that have a puzzle to offer, easiest first; just '' where levels are not shown. */
export function levelsOut() {
  const made = Object.keys(publication.endless || {});
  const present = new Set([...entriesOut().map(levelOf), ...made]);
  return [...Object.keys(publication.levels), ''].filter((level) => present.has(level));
}

/**
 * Forgives what people do to an id when they type it: "#012", "dj1 - 2".
 * @param {string} id
 */
export function plainId(id) {
  return id.toUpperCase().replace(/[\s#]/g, '').replace(/^0+/, '');
}

/**
 * A date finds the first of its puzzles.
 * @param {string} id
 */
export function findEntry(id) {
  const wanted = `${plainId(id)}-`;
  return publication.entries.find((entry) => `${plainId(entry.id)}-`.startsWith(wanted)) ||
    publication.entries.find((entry) => entry.day === id);
}

/** @param {Entry} entry */
export function linkTo(entry) {
  return `#${encodeURIComponent(entry.id)}`;
}
