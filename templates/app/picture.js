// A picture that the server draws. The old one stays until the new one can take its place.
import { make } from '../player/dom.js';

/** @typedef {import('./session.js').Session} Session */

/**
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
export function loadImage(address) {
  // Waiting for decode() would cost a frame.
  const image = Object.assign(new Image(), { decoding: 'sync', src: address });
  return new Promise((resolve) => (image.onload = image.onerror = () => resolve(image)));
}

export class Picture {
  /** @param {string} className */
  constructor(className) {
    this.element = make('div', { class: className });
    this.image = new Image();
    this.image.alt = '';
    this.element.append(this.image);
    /** What is to be drawn, but for the project. */
    this.request = /** @type {{call: string, [name: string]: unknown} | null} */ (null);
    /** What was last asked for, and of which pages. */
    this.asked = { request: '', pages: /** @type {unknown} */ (null) };
  }

  /** @param {Session} session */
  isDue({ pages }) {
    const { request, asked } = this;
    if (!pages || !request) return false;
    return asked.pages !== pages || asked.request !== JSON.stringify(request);
  }

  /** @param {Session} session */
  async draw(session) {
    const { pages } = session, { request } = this;
    if (!pages || !request) return;
    const wish = JSON.stringify(request);
    const sent = pages.images[pages.shown.findIndex((one) => JSON.stringify(one) === wish)];
    const reply = sent ? null : await session.call({ ...request, project: pages.project });
    this.asked = { request: wish, pages };
    if (reply && !reply.blob) session.complain(reply);
    if ((reply && !reply.blob) || this.isDue(session)) return;
    const image = sent || await loadImage(URL.createObjectURL(/** @type {any} */ (reply).blob));
    image.alt = this.image.alt;
    this.release();
    this.image.replaceWith(image);
    this.image = image;
    this.element.classList.remove('waiting');
  }

  release() {
    URL.revokeObjectURL(this.image.src);
  }
}
