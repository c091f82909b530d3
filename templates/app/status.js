// The line above the pages: what the job holds, how far the work is, or why the pages are old.
import { byId, onPress } from '../player/dom.js';
import { counted, label, sentence, write } from './parts.js';

/** @typedef {import('./session.js').Session} Session */

/**
 * @param {Session} session
 * @param {() => void} showProblem
 * @returns {[string, string, string?, (() => unknown)?]} a tone, the words, and a button with its
 *   action
 */
function stateOf(session, showProblem) {
  const { progress, pages, diagnostics, work, trouble } = session;
  const old = pages ? ' These are the last good pages.' : '';
  const errors = diagnostics.filter((one) => one.isError).length;
  const safety = session.isAtRisk ? 'Your last change waits for it: keep this page open.'
    : 'Your work is safe in this browser.';
  if (trouble)
    return ['error', `${sentence(trouble)} ${safety}`, 'Try again', () => session.wake()];
  if (progress) {
    const count = progress.total ? `: ${progress.done} of ${progress.total}` : '…';
    const words = session.isCancelled ? 'Stopping…' : label(progress.task || 'working') + count;
    return ['busy', words, 'Cancel', () => (session.isCancelled = true)];
  }
  if (errors) return ['error', `${counted(errors, 'problem')} to mend.${old}`, 'Show', showProblem];
  if (work && session.tried === work.project && !session.isCurrent && !session.changes.length)
    return ['warning', `Cancelled.${old}`, 'Try again', () => session.makeAgain()];
  if (!pages) return ['busy', 'Making puzzles…'];
  const tally = pages.tallyLabel ? ` · ${pages.tallyLabel}: ${pages.tally}` : '';
  const words = pages.isGame ? 'Your web page' : `${counted(pages.puzzles, 'puzzle')}${tally}`;
  const offer = pages.isGame ? 'play it here' : 'choose one to see its walk-through';
  if (!diagnostics.length) return ['good', `${words} · ${offer}`];
  return ['warning', `${words} · ${counted(diagnostics.length, 'warning')}`, 'Show', showProblem];
}

/**
 * @param {Session} session
 * @param {() => void} showProblem
 */
export function watchStatus(session, showProblem) {
  onPress('status-action', () => {
    const [, , , action] = stateOf(session, showProblem);
    if (action) action();
    session.tell();
  });
  session.addEventListener('status', () => {
    const [tone, words, offered] = stateOf(session, showProblem), { progress } = session;
    byId('status').className = tone;
    write(byId('status-words'), words);
    byId('status-action').hidden = !offered;
    if (offered) write(byId('status-action'), offered);
    const bar = /** @type {HTMLProgressElement} */ (byId('progress'));
    bar.hidden = tone !== 'busy';
    if (progress && progress.total) bar.value = (progress.done || 0) / progress.total;
    else bar.removeAttribute('value');
    byId('studio').setAttribute('aria-busy', String(session.isRunning));
  });
}
