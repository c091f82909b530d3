// The screen on which a puzzle is chosen.
import { byId, inputById, make, onPress, range, takeFocus } from './dom.js';
import { entriesOfLevel, entriesOut, isNewspaper, levelOf, levelsOut } from './publication.js';
import { dayOf, isDated, linkTo, publication } from './publication.js';
import { entriesOfSheet, printedNumber, sheetCodes, sheetOf } from './sheets.js';
import { allResults, isInProgress, loadResult, playedEntries, wasSolutionSeen } from './store.js';
import { entryDetails, entryName, levelName, say, timeText } from './words.js';

/** @typedef {import('./publication.js').Entry} Entry */

const TILES_AT_A_TIME = 60;
const GAMES_TO_CONTINUE = 3;
const LEVEL_MARKS = 5;

/**
 * The first unsolved puzzle after `latest`, coming round to that one again.
 * @param {Entry[]} entries
 * @param {Entry | undefined} latest
 */
export function nextUnsolved(entries, latest) {
  const after = entries.findIndex(({ key }) => latest && key === latest.key) + 1;
  const inTurn = [...entries.slice(after), ...entries.slice(0, after)];
  return inTurn.find((entry) => !loadResult(entry) && !wasSolutionSeen(entry));
}

/**
 * How much of the list is solved; or, where there is none, the best time without hints.
 * @param {string} level
 */
function levelProgress(level) {
  const entries = publication.hidesList ? [] : entriesOfLevel(level);
  const total = entries.length;
  if (total) return say('progress', { solved: entries.filter(loadResult).length, total });
  const best = allResults().find((result) => result.level === level && !result.hints);
  return say('best_time', { time: best ? timeText(best.seconds) : '–' });
}

/**
 * @param {string} level
 * @param {boolean} isChosen
 */
function levelCard(level, isChosen) {
  const rank = Object.keys(publication.levels).indexOf(level);
  const marks = range(LEVEL_MARKS).map((mark) => make('i', mark <= rank ? { class: 'on' } : {}));
  const radio = make('input', { type: 'radio', name: 'level', value: level, class: 'unseen' });
  radio.toggleAttribute('checked', isChosen);
  const card = make(
    'span',
    { class: 'card' },
    make('strong', {}, levelName(level)),
    make('span', { class: 'marks' }, ...marks),
    make('span', { class: 'aside' }, levelProgress(level)),
  );
  return make('label', {}, radio, card);
}

/**
 * A tick, or the bulb of the Hint button, and the time.
 * @param {import('./store.js').Tally} result
 */
function resultMark({ hints, seconds }) {
  const bulb = byId('hint').getElementsByTagName('svg')[0];
  return [hints ? bulb.cloneNode(true) : '✓', ` ${timeText(seconds)}`];
}

/** @param {Entry} entry */
function tile(entry) {
  const result = loadResult(entry);
  const name = entry.date || printedNumber(entry);
  const link = make('a', { href: linkTo(entry) }, make('span', {}, name));
  if (entry.date) link.append(make('small', {}, levelName(entry.level)));
  const solved = result && (result.hints ? 'solved_with_hints' : 'solved');
  const seen = wasSolutionSeen(entry) && 'solution_seen';
  const state = solved || seen || (isInProgress(entry) && 'in_progress');
  if (state) {
    link.className = state;
    link.title = say(state);
    link.setAttribute('aria-label', `${entryName(entry)}, ${say(state)}`);
    link.append(make('small', {}, ...(result ? resultMark(result) : [seen ? say(seen) : '•••'])));
  }
  return make('li', {}, link);
}

/**
 * With the title of each of a term's sheets before its first puzzle.
 * @param {Entry[]} entries
 */
function tiles(entries) {
  return entries.flatMap((entry, index) => {
    const { lesson } = entry;
    const opens = lesson && (index === 0 || lesson !== entries[index - 1].lesson);
    return opens ? [make('li', { class: 'lesson' }, lesson || ''), tile(entry)] : [tile(entry)];
  });
}

/** @param {string} code */
function sheetTile(code) {
  return make('li', {}, make('a', { href: `#${code}` }, code));
}

/** @param {Entry} entry */
function continueCard(entry) {
  const name = [entryName(entry), entryDetails(entry)].filter(Boolean).join(' · ');
  const parts = [make('strong', {}, say('continue')), make('span', {}, name)];
  return make('a', { class: 'card', href: linkTo(entry) }, ...parts);
}

export class Menu {
  /** @param {(level: string) => void} onNewPuzzle */
  constructor(onNewPuzzle) {
    this.level = '';
    /** In a class set, the code of the sheet that is listed; without one, the sheets are. */
    this.sheet = '';
    this.tileCount = TILES_AT_A_TIME;
    /** @type {Entry | undefined} the puzzle that this tab opened last */
    this.latest = playedEntries()[0];
    /** @type {number | null} how far the list was scrolled when it was left */
    this.scrolled = null;
    onPress('new-puzzle', () => onNewPuzzle(this.level));
    onPress('show-more', () => this.showMore());
    byId('levels').addEventListener('change', ({ target }) => {
      this.level = /** @type {HTMLInputElement} */ (target).value;
      this.tileCount = TILES_AT_A_TIME;
      byId('menu-notice').textContent = '';
      this.drawTiles();
    });

    const field = inputById('find-id');
    field.placeholder = say(publication.hasSheets ? 'by_code' : isDated ? 'by_date' : 'by_number');
    field.setAttribute('aria-label', field.placeholder);
    if (isDated) field.type = 'date';
    else if (publication.entries.every(({ id }) => /^\d+$/.test(id))) field.inputMode = 'numeric';
    byId('find').addEventListener('submit', (event) => {
      event.preventDefault();
      location.hash = encodeURIComponent(field.value.trim());
      field.value = '';
    });
    byId('find').hidden = Boolean(publication.hidesList);
    byId('tiles').classList.toggle('dated', isDated);
  }

  /**
   * Call it before the menu is hidden.
   * @param {Entry} entry
   */
  leaveFor(entry) {
    if (!byId('menu').hidden) this.scrolled = window.scrollY;
    this.latest = entry;
  }

  /**
   * Comes back to where the list was left, or else to the puzzle that was open.
   * @param {string} sheet
   */
  open(sheet) {
    this.sheet = sheet;
    const { latest, scrolled } = this;
    if (latest) this.level = levelOf(latest);
    const hasPlayed = byId('grid').childElementCount > 0;
    const index = hasPlayed && latest ? this.listed().findIndex(({ id }) => id === latest.id) : -1;
    while (this.tileCount <= index) this.tileCount += TILES_AT_A_TIME;
    this.draw();
    const link = byId('tiles').querySelectorAll('a')[index];
    takeFocus(link || byId('menu-title'));
    if (scrolled !== null) window.scrollTo(0, scrolled);
    else if (link) link.scrollIntoView({ block: 'nearest' });
  }

  /** A reader who looks for yesterday's puzzle does not know its level. */
  listed() {
    if (publication.hidesList) return [];
    if (publication.hasSheets) return entriesOfSheet(this.sheet);
    return isNewspaper ? entriesOut().reverse() : entriesOfLevel(this.level);
  }

  draw() {
    const levels = levelsOut();
    if (!levels.includes(this.level)) this.level = levels[0];
    const listsSheetsAlone = Boolean(publication.hasSheets && !publication.endless);
    byId('chooser').hidden = levels.length === 0;
    byId('level-choice').hidden = !this.level || listsSheetsAlone;
    byId('new-puzzle').hidden = listsSheetsAlone;
    byId('levels').replaceChildren(
      ...levels.map((level) => levelCard(level, level === this.level)),
    );
    if (isDated && levels.length) {
      const days = entriesOut().map(dayOf);
      Object.assign(inputById('find-id'), { min: days[0], max: days[days.length - 1] });
    }
    this.drawContinue();
    this.drawTiles();
  }

  drawContinue() {
    // On a class's shared tablet, the other games are classmates'.
    const own = publication.hasSheets ? entriesOfSheet(this.sheet) : [];
    const unfinished = playedEntries()
      .flatMap((entry) => (sheetOf(entry) ? own.filter(({ key }) => key === entry.key) : [entry]))
      .filter(isInProgress)
      .slice(0, GAMES_TO_CONTINUE);
    byId('continue').hidden = unfinished.length === 0;
    byId('continue').replaceChildren(...unfinished.map(continueCard));
  }

  drawTiles() {
    const entries = this.listed();
    byId('tiles').replaceChildren(...tiles(entries.slice(0, this.tileCount)));
    byId('list-title').hidden = entries.length === 0 && !publication.hasSheets;
    byId('show-more').hidden = entries.length <= this.tileCount;
    if (publication.hasSheets) this.drawSheet();
  }

  drawSheet() {
    const { sheet } = this;
    const codes = sheetCodes();
    byId('list-title').textContent = sheet ? say('sheet', { code: sheet }) : say('sheets');
    byId('find').hidden = Boolean(sheet);
    byId('other-sheet').hidden = !sheet || codes.length === 1;
    byId('tiles').classList.toggle('sheets', !sheet);
    if (!sheet) byId('tiles').replaceChildren(...codes.map(sheetTile));
  }

  showMore() {
    const firstNew = this.tileCount;
    this.tileCount += TILES_AT_A_TIME;
    this.drawTiles();
    byId('tiles').querySelectorAll('a')[firstNew].focus();
  }
}
