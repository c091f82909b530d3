// One puzzle: its level and effort, each step of its solution, and the way to replace it.
import { byId, make, onPress } from '../player/dom.js';
import { replacePuzzles } from './keeping.js';
import { button, enable, label } from './parts.js';
import { Picture } from './picture.js';

/** @typedef {import('./types.js').Explanation} Explanation */

const PIXELS = 1000;

export class Walkthrough {
  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.session = session;
    this.dialog = /** @type {HTMLDialogElement} */ (byId('puzzle'));
    this.list = byId('steps');
    this.picture = new Picture('diagram');
    byId('puzzle-figure').prepend(this.picture.element);
    this.id = '';
    /** 0 is the puzzle as it starts. */
    this.at = 0;
    onPress('puzzle-close', () => this.dialog.close());
    onPress('step-back', () => this.goTo(this.at - 1));
    onPress('step-on', () => this.goTo(this.at + 1));
    onPress('replace', () => {
      if (byId('replace').getAttribute('aria-disabled') === 'true') return;
      this.dialog.close();
      replacePuzzles(session, this.id);
    });
    this.dialog.addEventListener('close', () => (this.picture.request = null));
    this.dialog.addEventListener('click', ({ target }) => {
      if (target === this.dialog) this.dialog.close();
    });
    this.dialog.addEventListener('keydown', (event) => {
      const steps = /** @type {Record<string, number>} */ ({
        ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1,
      })[event.key];
      if (!steps) return;
      event.preventDefault();
      this.goTo(this.at + steps);
    });
  }

  /** @param {string} id */
  open(id) {
    const { session } = this;
    session.later(async () => {
      if (!session.pages) return;
      const reply = await session.call({ call: 'explain', project: session.pages.project, id });
      if (reply.ok) this.show(id, /** @type {any} */ (reply));
      else session.complain(reply);
    });
  }

  /**
   * @param {string} id
   * @param {Explanation} puzzle
   */
  show(id, puzzle) {
    this.id = id;
    byId('puzzle-title').textContent = `Puzzle ${id}`;
    const facts = { Level: label(puzzle.level), Effort: puzzle.effort || '–', Grid: puzzle.size,
      Givens: puzzle.givens };
    byId('puzzle-facts').replaceChildren(...Object.entries(facts).map(([name, value]) =>
      make('div', {}, make('dt', {}, name), make('dd', {}, String(value)))));
    const steps = [
      { technique: 'The puzzle', sentence: 'Cells go by letter and number.', places: true },
      ...puzzle.steps,
      { technique: puzzle.stalled ? 'Stuck' : 'Solved', sentence: puzzle.stalled, places: true },
    ];
    this.list.replaceChildren(...steps.map((step, index) => {
      const isStep = index > 0 && index < steps.length - 1;
      const item = button({ tabindex: '-1', lang: isStep ? puzzle.language : 'en' },
        () => this.goTo(index), make('i', {}, isStep ? String(index) : ''),
        make('b', {}, step.technique), make('span', {}, step.sentence));
      item.classList.toggle('hard', !step.places);
      return item;
    }));
    const why = puzzle.isOwn ? 'This one is from your own file; change it there.'
      : this.session.isCurrent ? 'Another of about the same effort takes its place; the rest stay.'
        : 'It can be replaced once the pages are up to date.';
    byId('replace-note').textContent = why;
    enable(byId('replace'), !puzzle.isOwn && this.session.isCurrent);
    this.picture.element.classList.add('waiting');
    if (!this.dialog.open) this.dialog.showModal();
    this.goTo(0);
    /** @type {HTMLElement} */ (this.list.children[0]).focus();
  }

  /** @param {number} index */
  goTo(index) {
    const items = /** @type {HTMLElement[]} */ (Array.from(this.list.children));
    if (!items[index]) return;
    this.at = index;
    items.forEach((item, other) => {
      item.setAttribute('aria-current', String(other === index && 'step'));
      item.tabIndex = other === index ? 0 : -1;
    });
    if (this.list.contains(document.activeElement)) items[index].focus();
    items[index].scrollIntoView({ block: 'nearest' });
    enable(byId('step-back'), index > 0);
    enable(byId('step-on'), index < items.length - 1);
    this.picture.image.alt = `The grid of puzzle ${this.id} at this step`;
    this.picture.request = { call: 'drawStep', id: this.id, step: index - 1, pixels: PIXELS };
    this.session.wake();
  }
}
