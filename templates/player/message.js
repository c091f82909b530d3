// What is said beside the board: a remark or the finish.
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
