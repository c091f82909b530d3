// Joins the screens, and shows the one that the address asks for. The page calls start().
import { byId, onPress } from './dom.js';
import { Menu, nextUnsolved } from './menu.js';
import { showRemark } from './message.js';
import { Play } from './play.js';
import { currentEntry, entriesOut, findEntry, levelOf } from './publication.js';
import { linkTo, publication } from './publication.js';
import { drawTimes } from './times.js';
import { entryName, say } from './words.js';

const MENU_ADDRESS = '/';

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
    byId('play').hidden = byId('back').hidden = byId('bar-title').hidden = !entry;
    byId('menu').hidden = Boolean(entry);
    byId('menu-notice').textContent = notice;
    document.title = entry ? `${entryName(entry)} – ${this.title}` : this.title;
    if (entry) this.play.open(entry);
    else this.menu.open();
    byId(entry ? 'puzzle-name' : 'menu-title').focus();
  }

  /** @param {string} level */
  newPuzzle(level) {
    const entry = nextUnsolved(level);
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
    }
  }

  /** Shows what other tabs have stored. */
  catchUp() {
    if (this.isPlaying) this.play.catchUp();
    else this.menu.draw();
  }
}

/**
 * @param {string} name
 * @param {() => void} [draw]
 */
function connectDialog(name, draw) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(name));
  onPress(`show-${name}`, () => {
    if (draw) draw();
    dialog.showModal();
  });
  // A click on the backdrop has the dialog itself as its target.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || target instanceof HTMLButtonElement) dialog.close();
  });
  window.addEventListener('hashchange', () => dialog.close());
}

export function start() {
  const app = new App();
  byId('no-guessing').hidden = publication.entries.some(({ level }) => level === 'beyond');
  connectDialog('help');
  connectDialog('times', drawTimes);
  window.addEventListener('hashchange', () => app.route());
  window.addEventListener('storage', () => app.catchUp());
  window.addEventListener('pagehide', () => app.play.pause());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? app.play.pause() : app.catchUp(),
  );
  app.route();
}
