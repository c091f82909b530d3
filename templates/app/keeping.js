// Keeping the puzzles is the spec's own `keep`, with a table that lives in the project.
import { attachment, freeName } from './files.js';
import { notify } from './parts.js';

/** @typedef {import('./session.js').Session} Session */

/** @param {Session} session */
export function keepsPuzzles({ outline }) {
  return !!outline && outline.sections.some(({ role, values }) =>
    role === 'book' && !!values.keep && !!values.keep.text);
}

/**
 * The table has a name of its own: the puzzles.tsv of a build may be the record of a printed book.
 * @param {Session} session
 * @param {string} data of the table, or '' to keep none
 */
function setTable(session, data) {
  return session.apply('', ({ stem }, project) => {
    const name = freeName(`${stem}-kept.tsv`, () => false);
    const others = project.files.filter((file) => file.name !== name);
    return {
      edits: [{ do: 'set', section: 'book', key: 'keep', value: data && name }],
      files: data ? [...others, attachment(name, data)] : others,
    };
  });
}

/**
 * @param {Session} session
 * @param {string} replace what gets other puzzles, or ''
 * @param {string} done what to tell the user
 */
function keep(session, replace, done) {
  session.alter('', async () => {
    const { work } = session;
    if (!work) return;
    const reply = await session.call({ call: 'keep', project: work.project, replace });
    if (!reply.ok || work !== session.work) {
      session.complain(reply);
      return;
    }
    if (await setTable(session, reply.data)) notify(done);
  });
}

/** @param {Session} session */
export function keepPuzzles(session) {
  keep(session, '', 'These puzzles now stay in their places while you revise.');
}

/**
 * @param {Session} session
 * @param {string} id of a puzzle, a chapter, a weekday or a pupil
 */
export function replacePuzzles(session, id) {
  keep(session, id, `Replaced ${id}. All puzzles are now kept in their places.`);
}

/** @param {Session} session */
export function releasePuzzles(session) {
  session.alter('', async () => {
    if (await setTable(session, ''))
      notify('The puzzles are no longer kept, and may have changed. Undo keeps them again.');
  });
}
