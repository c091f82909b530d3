// Wording in the publication's language.
import { publication } from './publication.js';
import { printedNumber, sheetOf } from './sheets.js';

/**
 * @param {string} key a name in the language's [player] section, or one borrowed from another
 * @param {Record<string, string | number>} values for its placeholders
 */
export function say(key, values = {}) {
  return publication.words[key].replace(/\{(\w+)\}/g, (placeholder, name) =>
    name in values ? String(values[name]) : placeholder,
  );
}

/**
 * "1, 2 or 4".
 * @param {(string | number)[]} items
 * @param {'list.and' | 'list.or'} joint
 */
export function listText([first = '', ...rest], joint) {
  return rest.reduce(
    (list, last, at) => say(at + 1 < rest.length ? 'list.comma' : joint, { first: list, last }),
    String(first),
  );
}

/** @param {import('./publication.js').Entry} entry */
export function entryName(entry) {
  const size = entry.line.split(':')[0].replace('x', '×');
  return entry.date || say('puzzle', { id: entry.isUnlisted ? size : printedNumber(entry) });
}

/**
 * "DX12 · Week 2 · Easy".
 * @param {import('./publication.js').Entry} entry
 */
export function entryDetails(entry) {
  const prize = entry.held && say('prize');
  return [sheetOf(entry), entry.lesson, levelName(entry.level), prize].filter(Boolean).join(' · ');
}

/** @param {string | undefined} level */
export function levelName(level) {
  return (level && publication.levels[level]) || '';
}

/**
 * "4:05", or "1:04:05".
 * @param {number} seconds
 */
export function timeText(seconds) {
  const whole = Math.floor(seconds);
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, index) => String(part).padStart(index ? 2 : 1, '0'))
    .join(':');
}
