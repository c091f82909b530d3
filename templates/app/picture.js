// A picture that the server draws. The old one stays until the new one can take its place.
import { make } from '../player/dom.js';

/** @typedef {import('./session.js').Session} Session */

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
    const sent = pages.pictures[pages.shown.findIndex((one) => JSON.stringify(one) === wish)];
    const data = sent && sent.data;
    const reply = data ? null : await session.call({ ...request, project: pages.project });
    this.asked = { request: wish, pages };
    if (reply && !reply.blob) session.complain(reply);
    if ((reply && !reply.blob) || this.isDue(session)) return;
    const image = new Image();
    image.alt = this.image.alt;
    image.src = reply && reply.blob ? URL.createObjectURL(reply.blob)
      : `data:image/png;base64,${data}`;
    // Waiting for decode() would cost a frame.
    image.decoding = 'sync';
    await new Promise((resolve) => (image.onload = image.onerror = resolve));
    this.release();
    this.image.replaceWith(image);
    this.image = image;
    this.element.classList.remove('waiting');
  }

  release() {
    URL.revokeObjectURL(this.image.src);
  }
}
