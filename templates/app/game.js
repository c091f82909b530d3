// A game's page itself, to be played where other jobs show their pages.
import { byId, make } from '../player/dom.js';

export const WEB_PAGE = { name: 'play.html', edition: '', upload: '' };

/** The session draws it as it does a Picture. */
export class GameFrame {
  /** @param {import('./session.js').Session} session */
  constructor(session) {
    /** @type {unknown} the pages that it was last fetched for */
    this.asked = null;
    this.address = '';
    this.request = null;
    session.addEventListener('pages', () => {
      const isGame = !!session.pages && session.pages.isGame;
      byId('preview').classList.toggle('of-game', isGame);
      if (!isGame) byId('game').replaceChildren();
    });
  }

  /** @param {import('./session.js').Session} session */
  isDue({ pages }) {
    return !!pages && pages.isGame && pages !== this.asked;
  }

  /**
   * A new frame each time: the old one shows until it has loaded, and Back has no step to retrace.
   * @param {import('./session.js').Session} session
   */
  async draw(session) {
    const { pages } = session;
    if (!pages) return;
    const reply =
      await session.call({ call: 'download', project: pages.project, file: WEB_PAGE.name });
    this.asked = pages;
    if (!reply.blob) session.complain(reply);
    if (!reply.blob || pages !== session.pages) return;
    URL.revokeObjectURL(this.address);
    this.address = URL.createObjectURL(new Blob([reply.blob], { type: 'text/html' }));
    const frame = make('iframe', { src: this.address, title: 'The game' });
    frame.addEventListener('load', () => {
      while (frame.previousSibling) frame.previousSibling.remove();
    });
    byId('game').append(frame);
  }
}
