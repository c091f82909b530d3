// Joins the screens, and shows the one that the address asks for. The page calls start().
import { MENU_ADDRESS, askedId, destination, destinationOfGrid } from './address.js';
import { byId, onPress, takeFocus } from './dom.js';
import { isGridAddress, makePuzzle } from './endless.js';
import { withEngine } from './engine.js';
import { Menu, nextUnsolved } from './menu.js';
import { showRemark } from './message.js';
import { migrateRecords } from './migrate.js';
import { Play } from './play.js';
import { currentEntry, entriesOfLevel, levelOf } from './publication.js';
import { dayOf, isDated, isPreview, linkTo, publication, today } from './publication.js';
import { entriesOfSheet, sheetOf } from './sheets.js';
import { isInProgress } from './store.js';
import { drawTimes } from './times.js';
import { entryName, say } from './words.js';

/** @typedef {import('./publication.js').Entry} Entry */

const DATE_CHECK_MS = 10000;
/** How soon and how near, in milliseconds and pixels, a tap is the second of a pair. */
const DOUBLE_TAP = { time: 600, distance: 32 };

class App {
  constructor() {
    this.title = document.title;
    this.play = new Play();
    this.menu = new Menu((level) => this.newPuzzle(level));
    this.day = today();
    onPress('next', () => {
      const { entry } = this.play.game;
      if (sheetOf(entry)) this.nextOnSheet(entry);
      else this.newPuzzle(levelOf(entry));
    });
  }

  get isPlaying() {
    return !byId('play').hidden;
  }

  route() {
    const id = askedId();
    if (!isGridAddress(id)) {
      this.show(destination(id));
      return;
    }
    withEngine(
      (engine) => id === askedId() && this.show(destinationOfGrid(engine, id)),
      (notice) => this.show({ notice }),
    );
  }

  /** @param {import('./address.js').Destination} destination */
  show({ entry, sheet = '', notice }) {
    this.play.pause();
    if (entry) this.menu.leaveFor(entry);
    byId(entry ? 'play' : 'menu').prepend(byId('bar'));
    byId('bar').hidden = false;
    byId('play').hidden = !entry;
    byId('menu').hidden = Boolean(entry);
    byId('menu-notice').textContent = notice;
    byId('new-day').hidden = true;
    byId('back').setAttribute('href', `#${sheet || MENU_ADDRESS}`);
    document.title = entry ? `${entryName(entry)} – ${this.title}` : this.title;
    if (entry) {
      this.play.open(entry);
      window.scrollTo(0, 0);
      takeFocus(byId('puzzle-name'));
    } else {
      this.menu.open(sheet);
      if (notice) window.scrollTo(0, 0);
    }
  }

  /** @param {string} level */
  newPuzzle(level) {
    /** @param {string} text */
    const tell = (text) => {
      if (this.isPlaying) showRemark(text);
      else byId('menu-notice').textContent = text;
    };
    if (publication.endless) makePuzzle(level, tell);
    else this.goOnAmong(entriesOfLevel(level), { last: 'no_other', none: 'all_solved' });
  }

  /** @param {Entry} entry */
  nextOnSheet(entry) {
    const entries = entriesOfSheet(sheetOf(entry)).filter(({ lesson }) => lesson === entry.lesson);
    this.goOnAmong(entries, { last: 'last_on_sheet', none: 'sheet_solved' });
  }

  /**
   * @param {Entry[]} entries
   * @param {{last: string, none: string}} words for when only the open one is unsolved, or none is
   */
  goOnAmong(entries, words) {
    const entry = nextUnsolved(entries, this.menu.latest);
    if (entry && this.isPlaying && entry.key === this.play.game.entry.key) {
      showRemark(say(words.last));
    } else if (entry) {
      location.hash = linkTo(entry);
    } else {
      if (this.isPlaying) {
        history.pushState(null, '', byId('back').getAttribute('href'));
        this.route();
      }
      byId('menu-notice').textContent = say(words.none);
      window.scrollTo(0, 0);
    }
  }

  /** Moves on to a new day's puzzle, but only offers it to one who is in the middle of a game. */
  checkDate() {
    if (!isDated || this.day === today()) return;
    this.day = today();
    const { entry } = this.play.game;
    if (!this.isPlaying || (!askedId() && !isInProgress(entry))) {
      this.route();
      return;
    }
    const current = currentEntry();
    // A reload must come back to this game too.
    history.replaceState(null, '', linkTo(entry));
    byId('new-day').hidden = !current || current === entry || dayOf(current) !== this.day;
    this.play.draw();
  }

  /** Shows what other tabs have stored. */
  catchUp() {
    this.checkDate();
    if (this.isPlaying) this.play.catchUp();
    else this.menu.draw();
  }
}

/**
 * The clock stops behind it.
 * @param {App} app
 * @param {string} name
 * @param {() => void} [draw]
 */
function connectDialog(app, name, draw) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(name));
  onPress(`show-${name}`, () => {
    if (draw) draw();
    app.play.pause();
    dialog.showModal();
  });
  dialog.addEventListener('close', () => app.isPlaying && app.play.catchUp());
  // A click on the backdrop has the dialog itself as its target.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || target instanceof HTMLButtonElement) dialog.close();
  });
  window.addEventListener('hashchange', () => dialog.close());
}

/**
 * The second tap of a pair must not press whatever button has taken the first one's place, nor
 * answer the warning that it brought up.
 */
function ignoreSecondTaps() {
  let first = { time: -Infinity, x: 0, y: 0 };
  for (const id of ['menu', 'hint-take', 'hint-close', 'solution'])
    byId(id).addEventListener('click', ({ detail, x, y }) => {
      if (detail) first = { time: performance.now(), x, y };
    });
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    const isNear = Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP.distance;
    const isSoon = performance.now() - first.time < DOUBLE_TAP.time;
    const button = /** @type {Element} */ (event.target).closest('button, label');
    if (!isNear || !isSoon || !button || button.closest('#hint-panel')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  byId('play').addEventListener('click', ignore, { capture: true });
}

export function start() {
  migrateRecords();
  history.scrollRestoration = 'manual';
  ignoreSecondTaps();
  const app = new App();
  byId('no-guessing').hidden = publication.entries.some(({ level }) => level === 'beyond');
  connectDialog(app, 'help');
  connectDialog(app, 'times', drawTimes);
  window.addEventListener('hashchange', () => app.route());
  window.addEventListener('storage', () => app.catchUp());
  window.addEventListener('pagehide', () => app.play.pause());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? app.play.pause() : app.catchUp(),
  );
  byId('preview').hidden = !isPreview;
  if (isDated) setInterval(() => app.checkDate(), DATE_CHECK_MS);
  app.route();
}
