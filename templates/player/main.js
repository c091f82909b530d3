// Joins the screens, and shows the one that the address asks for. The page calls start().
import { byId, onPress } from './dom.js';
import { Menu, nextUnsolved } from './menu.js';
import { showRemark } from './message.js';
import { migrateRecords } from './migrate.js';
import { Play } from './play.js';
import { currentEntry, entriesOut, findEntry, levelOf } from './publication.js';
import { linkTo, publication } from './publication.js';
import { drawTimes } from './times.js';
import { entryName, say } from './words.js';

const MENU_ADDRESS = '/';
/** How soon and how near, in milliseconds and pixels, a tap is the second of a pair. */
const DOUBLE_TAP = { time: 600, distance: 32 };

function askedId() {
  const id = location.hash.slice(1);
  try {
    return decodeURIComponent(id);
  } catch (error) {
    return id;
  }
}

/**
 * The puzzle to open, or none for the menu, and why it is not the one asked for.
 * @param {string} id
 * @returns {{entry?: import('./publication.js').Entry, notice: string}}
 */
function destination(id) {
  const out = entriesOut();
  if (out.length === 0)
    return { notice: say('first_on', { date: entryName(publication.entries[0]) }) };
  if (id === MENU_ADDRESS) return { notice: '' };
  if (!id) return { entry: currentEntry(), notice: '' };
  const entry = findEntry(id);
  if (!entry) return { notice: say('not_found', { id }) };
  return out.includes(entry)
    ? { entry, notice: '' }
    : { notice: say('not_yet', { date: entryName(entry) }) };
}

class App {
  constructor() {
    this.title = document.title;
    this.play = new Play();
    this.menu = new Menu((level) => this.newPuzzle(level));
    onPress('next', () => this.newPuzzle(levelOf(this.play.game.entry)));
  }

  get isPlaying() {
    return !byId('play').hidden;
  }

  route() {
    const { entry, notice } = destination(askedId());
    this.play.pause();
    if (entry) this.menu.leaveFor(entry);
    byId(entry ? 'play' : 'menu').prepend(byId('bar'));
    byId('bar').hidden = false;
    byId('play').hidden = !entry;
    byId('menu').hidden = Boolean(entry);
    byId('menu-notice').textContent = notice;
    document.title = entry ? `${entryName(entry)} – ${this.title}` : this.title;
    if (entry) {
      this.play.open(entry);
      byId('puzzle-name').focus();
    } else {
      this.menu.open();
      if (notice) window.scrollTo(0, 0);
    }
  }

  /** @param {string} level */
  newPuzzle(level) {
    const entry = nextUnsolved(level, this.menu.latest);
    if (this.isPlaying && entry === this.play.game.entry) {
      showRemark(say('no_other'));
    } else if (entry) {
      location.hash = linkTo(entry);
    } else {
      if (this.isPlaying) {
        history.pushState(null, '', `#${MENU_ADDRESS}`);
        this.route();
      }
      byId('menu-notice').textContent = say('all_solved');
      window.scrollTo(0, 0);
    }
  }

  /** Shows what other tabs have stored. */
  catchUp() {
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

/** The second tap of a pair must not press whatever button has taken the first one's place. */
function ignoreSecondTaps() {
  let first = { time: -Infinity, x: 0, y: 0 };
  for (const id of ['menu', 'hint-take', 'hint-close'])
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
  app.route();
}
