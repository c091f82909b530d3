// The screen on which a puzzle is chosen.
import { byId, inputById, make, onPress, range } from './dom.js';
import { entriesOfLevel, entriesOut, isNewspaper, levelOf, levelsOut } from './publication.js';
import { dayOf, isDated, linkTo, publication } from './publication.js';
import { isStarted, loadLatest, loadResult } from './store.js';
import { entryName, levelName, say, timeText } from './words.js';

/** @typedef {import('./publication.js').Entry} Entry */

const TILES_AT_A_TIME = 60;
const LEVEL_MARKS = 5;

/**
 * The level's first unsolved puzzle after the one opened last, coming round to that one again.
 * @param {string} level
 */
export function nextUnsolved(level) {
  const entries = entriesOfLevel(level);
  const latest = loadLatest();
  const after = entries.findIndex((entry) => entry === latest) + 1;
  return [...entries.slice(after), ...entries.slice(0, after)].find((entry) => !loadResult(entry));
}

/**
 * @param {string} level
 * @param {boolean} isChosen
 */
function levelCard(level, isChosen) {
  const entries = entriesOfLevel(level);
  const solved = entries.filter(loadResult).length;
  const rank = Object.keys(publication.levels).indexOf(level);
  const marks = range(LEVEL_MARKS).map((mark) => make('i', mark <= rank ? { class: 'on' } : {}));
  const radio = make('input', { type: 'radio', name: 'level', value: level, class: 'unseen' });
  radio.toggleAttribute('checked', isChosen);
  const card = make(
    'span',
    { class: 'card' },
    make('strong', {}, levelName(level)),
    make('span', { class: 'marks' }, ...marks),
    make('span', { class: 'aside' }, say('progress', { solved, total: entries.length })),
  );
  return make('label', {}, radio, card);
}

/** @param {Entry} entry */
function tile(entry) {
  const result = loadResult(entry);
  const link = make('a', { href: linkTo(entry) }, make('span', {}, entry.date || entry.id));
  if (entry.date) link.append(make('small', {}, levelName(entry.level)));
  const state = result ? 'solved' : isStarted(entry) && 'in_progress';
  if (state) {
    link.className = state;
    link.setAttribute('aria-label', `${entryName(entry)}, ${say(state)}`);
    link.append(make('small', {}, result ? `✓ ${timeText(result.seconds)}` : '•••'));
  }
  return make('li', {}, link);
}

export class Menu {
  /** @param {(level: string) => void} onNewPuzzle */
  constructor(onNewPuzzle) {
    this.level = '';
    this.tileCount = TILES_AT_A_TIME;
    onPress('new-puzzle', () => onNewPuzzle(this.level));
    onPress('show-more', () => this.showMore());
    byId('levels').addEventListener('change', ({ target }) => {
      this.level = /** @type {HTMLInputElement} */ (target).value;
      this.tileCount = TILES_AT_A_TIME;
      byId('menu-notice').textContent = '';
      this.drawTiles();
    });

    const field = inputById('find-id');
    field.placeholder = say(isDated ? 'by_date' : 'by_number');
    field.setAttribute('aria-label', field.placeholder);
    if (isDated) field.type = 'date';
    else if (publication.entries.every(({ id }) => /^\d+$/.test(id))) field.inputMode = 'numeric';
    byId('find').addEventListener('submit', (event) => {
      event.preventDefault();
      location.hash = encodeURIComponent(field.value.trim());
      field.value = '';
    });
    byId('tiles').classList.toggle('dated', isDated);
  }

  /** Starts from the level of the puzzle that was opened last. */
  open() {
    const latest = loadLatest();
    if (latest) this.level = levelOf(latest);
    this.draw();
  }

  draw() {
    const levels = levelsOut();
    if (!levels.includes(this.level)) this.level = levels[0];
    byId('chooser').hidden = levels.length === 0;
    byId('level-choice').hidden = !this.level;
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
    const latest = loadLatest();
    const link = byId('continue');
    link.hidden = !latest || !isStarted(latest) || loadResult(latest) !== null;
    if (!latest) return;
    link.setAttribute('href', linkTo(latest));
    byId('continue-name').textContent = entryName(latest);
  }

  drawTiles() {
    // A reader who looks for yesterday's puzzle does not know its level.
    const entries = isNewspaper ? entriesOut().reverse() : entriesOfLevel(this.level);
    byId('tiles').replaceChildren(...entries.slice(0, this.tileCount).map(tile));
    byId('show-more').hidden = entries.length <= this.tileCount;
  }

  showMore() {
    const firstNew = this.tileCount;
    this.tileCount += TILES_AT_A_TIME;
    this.drawTiles();
    byId('tiles').querySelectorAll('a')[firstNew].focus();
  }
}
