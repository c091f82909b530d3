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
 * The steps of an argument, and buttons to leaf through them. The current step's cells are lit;
 * a small screen shows no other.
 * @param {import('./steps.js').Step[]} steps
 * @param {(index: number) => void} onChoose
 */
function stepViewer(steps, onChoose) {
  const items = steps.map(({ technique, sentence }) =>
    make('li', {}, make('strong', {}, technique), ' ', make('span', {}, sentence)),
  );
  const back = make('button', { class: 'icon-button', 'aria-label': say('step_back') });
  const on = make('button', { class: 'icon-button', 'aria-label': say('step_on') });
  const count = make('span', { 'aria-hidden': 'true' });
  let current = 0;

  /** @param {number} index */
  const choose = (index) => {
    current = (index + steps.length) % steps.length;
    items.forEach((item, at) => item.setAttribute('aria-current', String(at === current)));
    count.textContent = `${current + 1}/${steps.length}`;
    items[current].scrollIntoView({ block: 'nearest' });
    onChoose(current);
  };
  /** @param {number} distance */
  const leaf = (distance) => {
    choose(current + distance);
    speak(steps[current].sentence);
  };
  items.forEach((item, index) => item.addEventListener('click', () => choose(index)));
  back.addEventListener('click', () => leaf(-1));
  on.addEventListener('click', () => leaf(1));
  choose(0);
  return { list: make('ol', {}, ...items), pager: steps.length > 1 ? [back, count, on] : [] };
}

/**
 * @param {import('./game.js').Game} game
 * @param {import('./hint.js').Hint} hint
 * @param {(index: number) => void} onChoose
 */
export function showHint(game, hint, onChoose) {
  const values = { cell: game.grid.name(hint.cell), digit: game.marks.digits[hint.cell] };
  const again = make('p', {}, say(hint.digit ? 'hint_again_fill' : 'hint_again_clear', values));
  const { list, pager } = hint.digit
    ? stepViewer(hint.steps, onChoose)
    : { list: make('p', {}, say('hint_wrong', values)), pager: [] };
  showMessage('hint', list, make('div', { class: 'hint-foot' }, again, ...pager));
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
