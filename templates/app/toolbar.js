// Undo, Keep, Save and the downloads.
import { byId, make, onPress } from '../player/dom.js';
import { offer } from './files.js';
import { WEB_PAGE } from './game.js';
import { keepPuzzles, keepsPuzzles, releasePuzzles } from './keeping.js';
import { button, counted, enable, notify, write } from './parts.js';
import { titleOf } from './preview.js';

/** @typedef {import('./session.js').Session} Session */
/** @typedef {import('./types.js').Sheaf} Sheaf */
/** @typedef {Pick<Sheaf, 'name' | 'edition' | 'upload'>} OutputFile */

/**
 * The title tells one volume's files from another's.
 * @param {Session} session
 */
function downloadStem({ work, outline }) {
  if (!work || !outline) return '';
  const slug = work.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ').slice(0, 60).trim();
  return (!work.disk && slug.replace(/ /g, '-')) || outline.stem;
}

/** @param {OutputFile} sheaf */
function uploadWords({ upload }) {
  const [whereTo, ...choices] = upload.replace(/ +/g, ' ').split('\n');
  return `Upload it ${whereTo}. Choose: ${choices.join('; ')}.`;
}

/** @param {Sheaf} sheaf */
function aboutSheaf(sheaf) {
  if (sheaf.name.endsWith('.png')) return 'A PNG picture for a shop’s page';
  const size = `PDF, ${counted(sheaf.pages.length, 'page')}`;
  return [size, sheaf.upload && uploadWords(sheaf), sheaf.advice].filter(Boolean).join('\n');
}

/**
 * @param {Session} session
 * @param {OutputFile} [sheaf] its file, in place of the zip
 */
function download(session, sheaf) {
  session.later(async () => {
    if (!session.pages || !session.isCurrent) {
      notify('The pages are not those of the spec as it stands; mend it, or undo, first.', true);
      return;
    }
    const { project } = session.pages;
    const file = sheaf ? [sheaf.edition, sheaf.name].filter(Boolean).join('/') : '';
    const reply = await session.call({ call: 'download', project, file });
    const ending = file ? `-${file.replace('/', '-')}` : '.zip';
    if (reply.blob) offer(reply.blob, downloadStem(session) + ending);
    else session.complain(reply);
    if (reply.blob && sheaf && sheaf.upload) notify(uploadWords(sheaf), true);
    if (reply.blob && sheaf && sheaf === mainSheaf(session, sheaf.edition))
      mentionOthers(session, sheaf);
    if (reply.blob && !file && reply.blob.size > session.catalogue.upload)
      notify('This zip is too large to open here again. To carry on from it, unzip it and open ' +
        'the spec together with its files.', true);
  });
}

/**
 * Whoever takes the one file may not know that a printer, or a class, needs a second.
 * @param {Session} session
 * @param {OutputFile} taken
 */
function mentionOthers({ pages }, taken) {
  const others = (pages ? pages.documents : []).filter(({ name, edition }) =>
    edition === taken.edition && name !== taken.name && name.endsWith('.pdf'));
  if (others.length)
    notify(`The arrow beside Download also has: ${others.map(titleOf).join(', ')}.`);
}

/**
 * The file that one click downloads. A job whose pages are files of their own has none.
 * @param {Session} session
 * @param {string} edition
 */
function mainSheaf({ pages }, edition) {
  if (pages && pages.isWebPage) return WEB_PAGE;
  const first = pages && pages.documents.find((sheaf) => sheaf.edition === edition);
  return first && first.name ? first : undefined;
}

/** @param {Session} session */
function listDownloads(session) {
  const menu = /** @type {HTMLDetailsElement} */ (byId('more-downloads'));
  /** @type {(title: string, about: string, sheaf?: Sheaf) => HTMLElement} */
  const item = (title, about, sheaf) => button({}, () => {
    menu.open = false;
    byId('download').focus();
    download(session, sheaf);
  }, make('b', {}, title), make('span', {}, about));
  const sheaves = session.pages ? session.pages.documents : [];
  byId('downloads').replaceChildren(
    ...sheaves.filter((sheaf) => sheaf.name && sheaf.pages.length)
      .map((sheaf) => item(titleOf(sheaf), aboutSheaf(sheaf), sheaf)),
    item('Everything', 'A zip with the spec, its files and all output. It opens here again.'));
  const main = mainSheaf(session, '');
  const kind = main === WEB_PAGE ? 'web page' : session.pages && !main ? 'zip' : 'PDF';
  write(byId('download-words'), `Download ${kind}`);
}

/** @param {Session} session */
function save(session) {
  session.alter('', async () => {
    const { work } = session;
    if (!work || !work.disk) return;
    const { project } = work;
    const reply = await session.call({ call: 'save', project, checksum: work.disk.checksum });
    if (reply.ok) work.noteSaved(project, reply.checksum);
    for (const { file, message } of reply.diagnostics)
      notify(file ? `${file}: ${message}` : message, true);
  });
}

/**
 * @param {Session} session
 * @param {number} steps
 */
function go(session, steps) {
  for (const notice of document.querySelectorAll('.notice:not(.stays)')) notice.remove();
  session.alter('', () => session.work && session.work.go(steps));
}

/** @param {Session} session */
function keepsAll(session) {
  return keepsPuzzles(session) && !(session.pages && session.pages.loose);
}

/** @param {Session} session */
function show(session) {
  const { work, pages } = session;
  if (!work) return;
  write(byId('work-name'), work.project.name);
  enable(byId('undo'), work.canGo(-1));
  enable(byId('redo'), work.canGo(1));
  byId('save').hidden = !work.disk;
  write(byId('save'), work.isSaved ? 'Saved' : 'Save');
  enable(byId('save'), !work.isSaved);
  byId('keep').hidden = !!session.outline && session.outline.isGame;
  byId('keep').setAttribute('aria-pressed', String(keepsAll(session)));
  write(byId('keep-words'), keepsAll(session) ? 'Puzzles kept'
    : keepsPuzzles(session) && pages ? `Keep ${counted(pages.loose, 'new puzzle')} too`
      : 'Keep these puzzles');
}

/**
 * @param {Session} session
 * @param {import('./preview.js').Preview} preview
 */
export function watchToolbar(session, preview) {
  onPress('undo', () => go(session, -1));
  onPress('redo', () => go(session, 1));
  onPress('save', () => save(session));
  onPress('keep', () => (keepsAll(session) ? releasePuzzles : keepPuzzles)(session));
  onPress('download', () => session.later(() =>
    download(session, mainSheaf(session, preview.sheaf ? preview.sheaf.edition : ''))));
  session.addEventListener('status', () => show(session));
  session.addEventListener('pages', () => listDownloads(session));

  const menu = /** @type {HTMLDetailsElement} */ (byId('more-downloads'));
  addEventListener('click', ({ target }) => {
    if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && menu.open) {
      menu.open = false;
      byId('download').focus();
    }
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (!session.work || !key || !'syz'.includes(key)) return;
    if (document.querySelector('dialog[open]')) return;
    if (key !== 's' && event.target === byId('search')) return;
    event.preventDefault();
    if (key === 's') save(session);
    else go(session, key === 'y' || event.shiftKey ? 1 : -1);
  });
}
