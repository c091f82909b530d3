// The real pages: a tab for each document, facing pages, and a button over each puzzle.
import { byId, inputById, onPress, range } from '../player/dom.js';
import { button, enable, label, write } from './parts.js';
import { Picture } from './picture.js';
import { Thumbnails } from './thumbnails.js';

/** @typedef {import('./types.js').Page} Page */
/** @typedef {import('./types.js').Sheaf} Sheaf */

/**
 * What has just been edited. The `subject` is a section's role, or 'opening'.
 * @typedef {{subject: string, find?: import('./field.js').Home['find']}} Edited
 */

const ZOOM = 2;
/** A small panel is shown at no more than this many pixels to a tenth of a point. */
const LARGEST_SCALE = 0.2;
/** Pictures come in steps of this size, so that a window being resized asks for few. */
const PIXEL_STEP = 200;

/** @param {Sheaf} sheaf */
export function titleOf({ name, title, edition }) {
  const own = label(name.endsWith('.pdf') ? name.replace('.pdf', '').replace('-', ' ')
    : title || 'pages');
  return edition ? `${edition}: ${own}` : own;
}

/**
 * The pages that are seen together. A bound book opens with one alone.
 * @param {Sheaf} sheaf
 */
function spreadsOf({ isFacing, pages }) {
  if (!isFacing) return range(pages.length).map((page) => [page]);
  return range(Math.floor(pages.length / 2) + 1).map((spread) =>
    [2 * spread - 1, 2 * spread].filter((page) => page in pages));
}

export class Preview {
  /**
   * @param {import('./session.js').Session} session
   * @param {(id: string) => void} openPuzzle
   */
  constructor(session, openPuzzle) {
    this.session = session;
    this.openPuzzle = openPuzzle;
    this.title = '';
    this.page = 0;
    /** What the user is editing. It picks the page until they turn to one themselves. */
    this.subject = '';
    /** @type {Edited['find']} */
    this.findSection = undefined;
    this.isPinned = false;
    this.isZoomed = false;
    this.leaves = [new Picture('leaf'), new Picture('leaf')];
    byId('spread').append(...this.leaves.map((leaf) => leaf.element));
    this.thumbnails = new Thumbnails(() => session.wake());
    session.addEventListener('pages', () => this.show());
    new ResizeObserver(() => this.turnTo(this.page, this.isPinned)).observe(byId('stage-frame'));
    onPress('previous', () => this.turnBy(-1));
    onPress('next', () => this.turnBy(1));
    onPress('zoom', () => {
      byId('zoom').setAttribute('aria-pressed', String((this.isZoomed = !this.isZoomed)));
      this.turnTo(this.page);
    });
    const number = inputById('page-number');
    number.addEventListener('change', () => this.turnTo((parseInt(number.value, 10) || 1) - 1));
    byId('preview').addEventListener('keydown', (event) => {
      const steps = /** @type {Record<string, number>} */ ({
        ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity,
      })[event.key];
      if (!steps || event.target === number || event.altKey) return;
      event.preventDefault();
      this.turnBy(steps);
    });
  }

  get sheaves() {
    const { pages } = this.session;
    return pages && !pages.isGame ? pages.documents.filter((one) => one.pages.length) : [];
  }

  /** @returns {Sheaf | undefined} */
  get sheaf() {
    return this.sheaves.find((one) => titleOf(one) === this.title) || this.sheaves[0];
  }

  /** @param {Edited} edited */
  follow({ subject, find }) {
    // One's own page is edited only to be looked at.
    if (subject === 'text') this.isPinned = false;
    // A section may have a document of its name; if not, this leads to the first.
    if (!this.isPinned || subject === 'cover') this.title = label(subject);
    this.subject = subject;
    this.findSection = find;
  }

  /** @param {Sheaf} sheaf */
  subjectPage({ pages }) {
    const { subject, findSection, session: { outline } } = this;
    const section = outline && findSection && findSection(outline);
    const own = pages.findIndex((page) => !!section && page.section === section.heading);
    const first = Math.max(own, 0);
    if (subject === 'opening' || subject === 'text') return first;
    const found = pages.findIndex((page, at) =>
      at >= first && page.puzzles.some((grid) => grid.isAnswer === (subject === 'answers')));
    return Math.max(found, 0);
  }

  show() {
    const { sheaf, sheaves } = this;
    byId('preview').classList.toggle('empty', !sheaf);
    if (!sheaf) {
      Object.assign(this, { title: '', subject: '', findSection: undefined, isPinned: false });
      for (const leaf of this.leaves) leaf.request = null;
      for (const leaf of this.leaves) leaf.element.classList.add('waiting');
      this.thumbnails.clear(0);
    }
    const tabs = byId('documents'), titles = sheaves.map(titleOf);
    if (titles.join('') !== tabs.textContent)
      tabs.replaceChildren(...titles.map((title) => button({}, () => {
        this.title = title;
        this.turnTo(0);
      }, title)));
    if (sheaf) this.turnTo(this.isPinned ? this.page : this.subjectPage(sheaf), this.isPinned);
  }

  /** @param {number} steps */
  turnBy(steps) {
    if (!this.sheaf) return;
    const spreads = spreadsOf(this.sheaf);
    const at = spreads.findIndex((spread) => spread.includes(this.page)) + steps;
    this.turnTo(spreads[Math.max(Math.min(at, spreads.length - 1), 0)][0]);
  }

  /** @param {number} page */
  turnTo(page, pins = true) {
    const { sheaf, session } = this;
    if (!sheaf || !session.pages) return;
    this.isPinned = pins;
    this.page = Math.max(Math.min(page, sheaf.pages.length - 1), 0);
    const spreads = spreadsOf(sheaf), index = session.pages.documents.indexOf(sheaf);
    const at = spreads.findIndex((spread) => spread.includes(this.page));
    for (const tab of byId('documents').children)
      tab.setAttribute('aria-pressed', String(tab.textContent === titleOf(sheaf)));
    enable(byId('previous'), at > 0);
    enable(byId('next'), at < spreads.length - 1);
    inputById('page-number').value = spreads[at].map((one) => one + 1).join('–');
    write(byId('page-count'), `of ${sheaf.pages.length}`);
    this.thumbnails.show(sheaf, index, spreads, (first) => this.turnTo(first));
    this.thumbnails.mark(at);
    this.layOut(sheaf, index, spreads[at]);
    session.wake();
  }

  /**
   * @param {Sheaf} sheaf
   * @param {number} index of the document
   * @param {number[]} spread
   */
  layOut(sheaf, index, spread) {
    const hadFocus = byId('spread').contains(document.activeElement);
    const { width, height } = sheaf.pages[spread[0]];
    const frame = byId('stage-frame');
    byId('spread').classList.toggle('artwork', sheaf.isArtwork);
    const margin = parseFloat(getComputedStyle(byId('spread')).paddingLeft);
    const across = sheaf.isFacing ? 2 : 1;
    const scale = (this.isZoomed ? ZOOM : 1) * Math.min(LARGEST_SCALE,
      (frame.clientWidth - 2 * margin - 1) / (across * width),
      (frame.clientHeight - 2 * margin - 1) / height);
    const needed = Math.max(width, height) * scale * devicePixelRatio;
    const pixels = Math.ceil(needed / PIXEL_STEP) * PIXEL_STEP;
    byId('spread').classList.toggle('open', spread.length > 1);
    this.leaves.forEach((leaf, side) => {
      const page = spread[side], old = leaf.request;
      leaf.element.hidden = page === undefined;
      leaf.request = page === undefined ? null : { call: 'draw', document: index, page, pixels };
      if (!old || old.page !== page || old.document !== index)
        leaf.element.classList.add('waiting');
      if (page === undefined) return;
      leaf.image.alt = `${titleOf(sheaf)}, page ${page + 1}`;
      leaf.element.style.width = `${width * scale}px`;
      leaf.element.style.height = `${height * scale}px`;
      this.putButtons(leaf, sheaf.pages[page]);
    });
    if (hadFocus && !byId('spread').contains(document.activeElement)) byId('stage').focus();
  }

  /**
   * A button that still serves stays, and so keeps the focus.
   * @param {Picture} leaf
   * @param {Page} page
   */
  putButtons(leaf, page) {
    const old = Array.from(leaf.element.querySelectorAll('button'));
    page.puzzles.forEach((grid, index) => {
      /** @type {HTMLButtonElement} */
      const over = old[index] || button({}, () => this.openPuzzle(over.value));
      over.value = grid.id;
      over.setAttribute('aria-label', `${grid.isAnswer ? 'Answer' : 'Puzzle'} ${grid.id}`);
      Object.assign(over.style, {
        left: `${100 * grid.x / page.width}%`,
        top: `${100 * grid.y / page.height}%`,
        width: `${100 * grid.width / page.width}%`,
        height: `${100 * grid.height / page.height}%`,
      });
      if (!old[index]) leaf.element.append(over);
    });
    for (const spare of old.slice(page.puzzles.length)) spare.remove();
  }
}
