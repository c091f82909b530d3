// A class set is played by the sheet. A puzzle's id is its sheet's code and its number there,
// DX12-3; one that is on every sheet has the letters alone, DX-3.
import { publication } from './publication.js';

/** @typedef {import('./publication.js').Entry} Entry */

/** @param {Entry} entry */
function codeOf({ id }) {
  return id.split('-')[0];
}

/**
 * The code of its sheet; none outside a class set.
 * @param {Entry} entry
 */
export function sheetOf(entry) {
  return publication.hasSheets && !entry.isUnlisted ? codeOf(entry) : '';
}

/** @param {Entry} entry */
export function printedNumber(entry) {
  return sheetOf(entry) ? entry.id.split('-')[1] : entry.id;
}

/** @param {string} code */
function lettersOf(code) {
  return code.replace(/\d/g, '');
}

/** Where every puzzle is on every sheet, the letters stand for them all. */
export function sheetCodes() {
  const codes = [...new Set(publication.entries.map(codeOf))];
  const own = codes.filter((code) => code !== lettersOf(code));
  return (own.length ? own : codes).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/**
 * A sheet's puzzles in order, each under the sheet's own code; none if there is no such sheet.
 * @param {string} asked
 */
export function entriesOfSheet(asked) {
  const codes = sheetCodes();
  const letters = lettersOf(asked);
  if (asked !== letters && !codes.includes(asked) && !codes.includes(letters)) return [];
  // Release 1.0 printed the letters alone in some QR codes, and they do not say whose sheet it is.
  const code = asked === letters && codes.length === 1 && lettersOf(codes[0]) === letters
    ? codes[0] : asked;
  return publication.entries
    .filter((entry) => [code, letters].includes(codeOf(entry)))
    .map((entry) => ({ ...entry, id: `${code}-${printedNumber(entry)}` }))
    .sort((a, b) => Number(printedNumber(a)) - Number(printedNumber(b)));
}
