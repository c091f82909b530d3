// The local leaderboard.
import { byId, make } from './dom.js';
import { levelOf, publication } from './publication.js';
import { sheetOf } from './sheets.js';
import { allResults, compareResults, saveResult } from './store.js';
import { entryName, levelName, say, timeText } from './words.js';

/** @typedef {import('./store.js').Result} Result */

const TIMES_PER_LEVEL = 5;

/**
 * Returns whether the result beats the best of its level, without hints.
 * @param {import('./publication.js').Entry} entry
 * @param {import('./store.js').Tally} tally
 */
export function recordResult(entry, tally) {
  const best = allResults().find(({ level }) => level === levelOf(entry));
  saveResult(entry, tally);
  return best !== undefined && !tally.hints && compareResults(tally, best) < 0;
}

/** @param {Result} result */
function resultRow(result) {
  // The number of a puzzle that has left the page may now be another's.
  const name = result.entry ? entryName(result.entry) : result.date || say('earlier_puzzle');
  const code = result.entry && sheetOf(result.entry);
  return make(
    'tr',
    {},
    make('th', { scope: 'row' }, code ? `${name} · ${code}` : name),
    make('td', { class: 'aside' }, result.hints ? say('hints_used', { count: result.hints }) : ''),
    make('td', {}, timeText(result.seconds)),
  );
}

export function drawTimes() {
  const results = allResults();
  const tables = [...Object.keys(publication.levels), ''].flatMap((level) => {
    const best = results.filter((result) => result.level === level).slice(0, TIMES_PER_LEVEL);
    const caption = make('caption', {}, levelName(level));
    return best.length ? [make('table', {}, caption, ...best.map(resultRow))] : [];
  });
  byId('leaderboard').replaceChildren(...tables);
  byId('solved-count').textContent = results.length
    ? say('solved_count', { count: results.length })
    : say('no_times');
}
