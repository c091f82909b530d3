// What the page's address asks for.
import { entryAt } from './endless.js';
import { currentEntry, entriesOut, findEntry, plainId, publication } from './publication.js';
import { entriesOfSheet, printedNumber, sheetCodes, sheetOf } from './sheets.js';
import { entryName, say } from './words.js';

/**
 * @typedef {import('./publication.js').Entry} Entry
 *
 * @typedef {object} Destination
 * @property {Entry} [entry] none for the menu
 * @property {string} [sheet] the code of the one that the menu lists
 * @property {string} notice why it is not the one asked for
 */

export const MENU_ADDRESS = '/';
const LONGEST_QUOTED = 24;

export function askedId() {
  const id = location.hash.slice(1);
  try {
    return decodeURIComponent(id);
  } catch (error) {
    return id;
  }
}

/** @param {string} id */
function notFound(id) {
  const quoted = id.length > LONGEST_QUOTED ? `${id.slice(0, LONGEST_QUOTED)}…` : id;
  return say('not_found', { id: quoted });
}

/**
 * @param {string} id a sheet's code, with or without a puzzle's number
 * @returns {Destination}
 */
function destinationOnSheet(id) {
  const codes = sheetCodes();
  const usual = codes.length === 1 ? codes[0] : '';
  if (!id || id === MENU_ADDRESS) return { sheet: usual, notice: '' };
  const [code, number] = plainId(id).split('-');
  const entries = entriesOfSheet(code);
  const entry = entries.find((one) => printedNumber(one) === number);
  const notice = entry || (entries.length && !number) ? '' : notFound(id);
  return { entry, sheet: entries.length ? sheetOf(entries[0]) : usual, notice };
}

/**
 * @param {string} id
 * @returns {Destination}
 */
export function destination(id) {
  if (publication.hasSheets) return destinationOnSheet(id);
  const out = entriesOut();
  if (out.length === 0)
    return { notice: say('first_on', { date: entryName(publication.entries[0]) }) };
  if (id === MENU_ADDRESS) return { notice: '' };
  if (!id) return { entry: currentEntry(), notice: '' };
  const entry = findEntry(id);
  if (!entry) return { notice: notFound(id) };
  return out.includes(entry)
    ? { entry, notice: '' }
    : { notice: say('not_yet', { date: entryName(entry) }) };
}

/**
 * @param {import('./engine.js').Engine} engine
 * @param {string} address
 * @returns {Destination}
 */
export function destinationOfGrid(engine, address) {
  const entry = entryAt(engine, address);
  if (!entry) return { notice: say('bad_address') };
  return entry.isUnlisted ? { entry, notice: '' } : destination(entry.id);
}
