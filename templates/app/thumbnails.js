// The strip of small pages. Only those in sight are drawn.
import { byId } from '../player/dom.js';
import { button } from './parts.js';
import { Picture } from './picture.js';

/** @typedef {import('./types.js').Sheaf} Sheaf */

const PIXELS = 200;

export class Thumbnails {
  /** @param {() => void} wake */
  constructor(wake) {
    this.strip = byId('thumbnails');
    /** @type {Map<Element, Picture>} */
    this.pictures = new Map();
    /** @type {Set<Element>} */
    this.inSight = new Set();
    /** @type {string[]} what each item of the strip was made for */
    this.shapes = [];
    this.observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting) this.inSight.add(target);
        else this.inSight.delete(target);
      wake();
    }, { root: this.strip, rootMargin: '0px 100px' });
  }

  get wanted() {
    return [...this.inSight].flatMap((element) => this.pictures.get(element) || []);
  }

  /**
   * @param {Sheaf} sheaf
   * @param {number} document its index
   * @param {number[][]} spreads
   * @param {(page: number) => void} turnTo
   */
  show(sheaf, document, spreads, turnTo) {
    const shapes = spreads.map((spread) => [document, ...spread.map((page) =>
      [page, sheaf.pages[page].width / sheaf.pages[page].height])].join());
    const changed = this.shapes.findIndex((shape, index) => shape !== shapes[index]);
    this.clear(changed < 0 ? this.shapes.length : changed);
    for (const spread of spreads.slice(this.shapes.length)) {
      const numbers = spread.map((page) => page + 1).join('–');
      const words = `${spread.length > 1 ? 'Pages' : 'Page'} ${numbers}`;
      const item = button({ 'aria-label': words, 'data-numbers': numbers, tabindex: '-1' },
        () => turnTo(spread[0]));
      for (const page of spread) {
        const picture = new Picture('thumbnail');
        picture.request = { call: 'draw', document, page, pixels: PIXELS };
        const { width, height } = sheaf.pages[page];
        picture.element.style.aspectRatio = `${width} / ${height}`;
        item.append(picture.element);
        this.pictures.set(picture.element, picture);
        this.observer.observe(picture.element);
      }
      this.strip.append(item);
    }
    this.shapes = shapes;
  }

  /** @param {number} kept how many of the first spreads stay */
  clear(kept) {
    for (const item of Array.from(this.strip.children).slice(kept)) {
      for (const element of item.children) {
        /** @type {Picture} */ (this.pictures.get(element)).release();
        this.observer.unobserve(element);
        this.pictures.delete(element);
        this.inSight.delete(element);
      }
      item.remove();
    }
    this.shapes.length = kept;
  }

  /** @param {number} spread */
  mark(spread) {
    const old = this.strip.querySelector('[aria-current]');
    const item = /** @type {HTMLElement} */ (this.strip.children[spread]);
    if (old === item) return;
    if (old) {
      old.removeAttribute('aria-current');
      old.setAttribute('tabindex', '-1');
    }
    item.setAttribute('aria-current', 'page');
    item.tabIndex = 0;
    if (this.strip.contains(document.activeElement)) item.focus({ preventScroll: true });
    this.strip.scrollLeft = item.offsetLeft - (this.strip.clientWidth - item.offsetWidth) / 2;
  }
}
