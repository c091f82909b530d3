// The panel that tells a hint, a step at a time. It lies over the screen and so moves nothing.
import { byId, make, onPress } from './dom.js';
import { speak } from './message.js';
import { say } from './words.js';

/** @typedef {import('./steps.js').Hint} Hint */

/** @param {import('./steps.js').Step} step */
function stepItem({ technique, reasons, conclusion }) {
  const name = make('strong', {}, technique);
  const parts = reasons
    ? [make('p', { class: 'reasons' }, name, ' ', reasons), make('p', {}, conclusion)]
    : [make('p', {}, name, ' ', conclusion)];
  return make('li', {}, ...parts);
}

export class HintPanel {
  /** @param {{onStep: () => void, onTake: () => void, onClose: () => void}} actions */
  constructor({ onStep, onTake, onClose }) {
    /** @type {Hint | null} the last that was shown */
    this.hint = null;
    this.index = 0;
    this.onStep = onStep;
    onPress('hint-back', () => this.leaf(-1));
    onPress('hint-on', () => this.leaf(1));
    onPress('hint-close', onClose);
    onPress('hint-take', onTake);
    new ResizeObserver(() => this.fit()).observe(byId('play'));
  }

  /** The step that shows, if any. */
  get step() {
    return this.hint && !byId('hint-panel').hidden ? this.hint.steps[this.index] : null;
  }

  /**
   * The hint that was shown last opens where it was left.
   * @param {Hint} hint
   * @param {string} name of its cell
   */
  open(hint, name) {
    if (hint !== this.hint) this.index = 0;
    this.hint = hint;
    const values = { cell: name, digit: hint.digit };
    byId('hint-steps').replaceChildren(...hint.steps.map(stepItem));
    byId('hint-pager').hidden = hint.steps.length === 1;
    byId('hint-take').textContent = say(hint.digit ? 'hint_write' : 'hint_clear', values);
    byId('hint-take').title = say(hint.digit ? 'hint_again_fill' : 'hint_again_clear', values);
    byId('hint-panel').hidden = false;
    const hadFocus = byId('controls').contains(document.activeElement);
    if (this.fit() && hadFocus) byId('hint-take').focus({ preventScroll: true });
    this.leaf(0);
  }

  close() {
    const hadFocus = byId('hint-panel').contains(document.activeElement);
    byId('hint-panel').hidden = true;
    this.fit();
    if (hadFocus) byId('hint').focus({ preventScroll: true });
  }

  /** Covers no more than its text needs, and returns whether that hides any controls. */
  fit() {
    const { dataset } = byId('play');
    const texts = [byId('hint-panel'), ...byId('hint-steps').querySelectorAll('li, .reasons')];
    for (const covered of ['message', 'pad', 'controls']) {
      dataset.hintCovers = covered;
      if (texts.every(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight + 1)) break;
    }
    return dataset.hintCovers !== 'message';
  }

  /** @param {number} distance */
  leaf(distance) {
    const items = [...byId('hint-steps').children];
    this.index = (this.index + distance + items.length) % items.length;
    items.forEach((item, at) => item.setAttribute('aria-current', String(at === this.index)));
    byId('hint-page').textContent = `${this.index + 1}/${items.length}`;
    const { reasons = '', conclusion = '' } = this.step || {};
    speak(`${reasons} ${conclusion}`);
    this.onStep();
  }
}
