// Diagnostics as the page shows them.
import { make } from '../player/dom.js';
import { replacePuzzles } from './keeping.js';
import { button, icon, sentence } from './parts.js';

/** What the command would be told, which here is a button. */
const REPLACE_FLAG = /(?:add |with )?--replace ("[^"]+"|(?!again)[\w-]*\w)/;

/**
 * @param {import('./session.js').Session} session
 * @param {import('./types.js').Diagnostic} diagnostic
 * @param {string} place what goes before the message, such as its file; or ''
 */
export function messageOf(session, { isError, message }, place) {
  const words = make('span', {}, place && make('b', {}, `${place}: `));
  const isOnDisk = !!session.work && session.work.project.isOnDisk;
  const text = isOnDisk ? message : message.replace('check its name and folder', 'drop it here');
  sentence(text.replace(/^\w+: /, '')).split(REPLACE_FLAG).forEach((part, index) => {
    const id = part.replace(/"/g, '');
    words.append(index % 2 === 0 ? part
      : button({ class: 'link' }, () => replacePuzzles(session, id), `Replace ${id}`));
  });
  return make('p', { class: `message ${isError ? 'error' : 'warning'}` },
    icon('alert'), make('span', { class: 'unseen' }, isError ? 'Error: ' : 'Warning: '), words);
}

/**
 * Where a diagnostic is, if that is not in the spec itself.
 * @param {import('./types.js').Diagnostic} diagnostic
 * @param {string} spec its name
 */
export function elsewhere({ file, line }, spec) {
  if (!file || file === spec || file.startsWith('--')) return '';
  return line ? `${file}, line ${line}` : file;
}
