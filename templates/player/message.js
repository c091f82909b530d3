// What is said beside the board: a remark, a hint or the finish.
import { byId, make } from './dom.js';
import { say, timeText } from './words.js';

/**
 * @param {string} kind
 * @param {...(Node | string)} content
 */
function showMessage(kind, ...content) {
  const message = byId('message');
  message.className = kind;
  message.replaceChildren(...content);
  message.scrollTop = 0;
}

/**
 * @param {string} text
 * @param {'plain' | 'warning'} kind
 */
export function showRemark(text, kind = 'plain') {
  // A screen reader would say it again.
  if (byId('message').textContent !== text) showMessage(kind, text);
}

/**
 * For a screen reader alone.
 * @param {string} text
 */
export function speak(text) {
  byId('spoken').textContent = text;
}

/**
 * The steps of an argument, each of which can be pressed to light its cells.
 * @param {import('./steps.js').Step[]} steps
 * @param {(index: number) => void} onChoose
 */
function stepList(steps, onChoose) {
  const buttons = steps.map(({ technique, sentence }, index) => {
    const button = make('button', { 'aria-current': String(index === 0) });
    button.append(make('strong', {}, technique), ' ', make('span', {}, sentence));
    button.addEventListener('click', () => {
      for (const other of buttons) other.setAttribute('aria-current', String(other === button));
      onChoose(index);
    });
    return button;
  });
  return make('ol', {}, ...buttons.map((button) => make('li', {}, button)));
}

/**
 * @param {import('./game.js').Game} game
 * @param {import('./hint.js').Hint} hint
 * @param {(index: number) => void} onChoose
 */
export function showHint(game, hint, onChoose) {
  const values = { cell: game.grid.name(hint.cell), digit: game.marks.digits[hint.cell] };
  const again = say(hint.digit ? 'hint_again_fill' : 'hint_again_clear', values);
  const body = hint.digit
    ? stepList(hint.steps, onChoose)
    : make('p', {}, say('hint_wrong', values));
  showMessage('hint', body, make('p', { class: 'aside' }, again));
}

/**
 * @param {number} seconds
 * @param {number} hints
 * @param {boolean} isBest
 */
export function showFinish(seconds, hints, isBest) {
  const facts = [say('finished_time', { time: timeText(seconds) })];
  if (hints) facts.push(say('hints_used', { count: hints }));
  if (isBest) facts.push(say('finished_best'));
  showMessage('finish', make('h2', {}, say('finished')), make('p', {}, facts.join(' · ')));
}
