// The second screen: the form or the text, beside the pages.
import { byId, onPress } from '../player/dom.js';
import { baseName } from './files.js';
import { Form } from './form.js';
import { GameFrame } from './game.js';
import { label, notify } from './parts.js';
import { Preview } from './preview.js';
import { Source } from './source.js';
import { watchStatus } from './status.js';
import { watchToolbar } from './toolbar.js';
import { ENDINGS, bringFiles, bringLoose, endingOf, isPicture } from './uploads.js';
import { Walkthrough } from './walkthrough.js';

const TABS = ['form', 'text'];

export class Studio {
  /** @param {import('./session.js').Session} session */
  constructor(session) {
    this.session = session;
    this.form = new Form(session);
    this.source = new Source(session);
    const walkthrough = new Walkthrough(session);
    const preview = new Preview(session, (id) => walkthrough.open(id));
    const game = new GameFrame(session);
    session.pictures = (isUrgent) =>
      (isUrgent ? [walkthrough.picture, ...preview.leaves, game] : preview.thumbnails.wanted);
    byId('form').addEventListener('edited', (event) =>
      preview.follow(/** @type {CustomEvent} */ (event).detail));
    onPress('to-pages', () => (byId('game').querySelector('iframe') || byId('stage')).focus());
    watchToolbar(session, preview);
    onPress('to-download', () => byId('download').focus());
    // A file that the spec names may have been edited in another window.
    addEventListener('focus', () => session.work && session.work.disk && session.makeAgain());
    watchStatus(session, () => this.showProblem());
    session.addEventListener('outline', () => this.noteTitle());
    TABS.forEach((name, index) => {
      const tab = byId(`${name}-tab`), other = TABS[1 - index];
      tab.addEventListener('click', () => this.showTab(name));
      tab.addEventListener('keydown', ({ key }) => {
        if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
        this.showTab(other);
        byId(`${other}-tab`).focus();
      });
    });
  }

  /** @param {string} chosen */
  showTab(chosen) {
    for (const name of TABS) {
      byId(name).hidden = name !== chosen;
      byId(`${name}-tab`).setAttribute('aria-selected', String(name === chosen));
      byId(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
    }
    byId('studio').classList.toggle('as-text', chosen === 'text');
  }

  showProblem() {
    const { diagnostics, work } = this.session;
    const first = diagnostics.find((one) => one.isError) || diagnostics[0];
    if (!byId('form').hidden) this.form.goToMessage();
    else if (first && work && first.file === work.project.name) this.source.goTo(first.line || 1);
  }

  noteTitle() {
    const { work, outline } = this.session;
    const book = outline && outline.sections.find((section) => section.role === 'book');
    const title = book && book.values.title ? book.values.title.text.replace(/\\n/g, ' ') : '';
    document.title = title ? `${title} – Suguru` : 'Suguru';
    if (!work || !outline || !work.isOwn || work.title === title) return;
    work.title = title;
    work.store();
  }

  /**
   * Files that were dropped on no field. Those that the job names fill their places; others go to
   * the first field that takes their kind. False if it has no use for them.
   * @param {File[]} files
   */
  take(files) {
    const { session } = this, { fields } = this.form;
    if (!session.outline) return false;
    if (files.some(({ name }) => session.paths.some((path) => baseName(path) === name))) {
      bringLoose(session, files);
      return true;
    }
    const first = files.find((one) => !isPicture(one)) || files[0];
    const takers = fields.filter(({ key, element }) => !element.closest('.off') &&
      (key.names === 'fonts' || !key.names) &&
      (ENDINGS[key.names || key.control] || '').split(',').includes(endingOf(first)));
    const field = takers.find(({ key, home }) => key.leads && home.role !== 'text') || takers[0];
    if (!field) return false;
    notify(`${first.name} went to ${field.title}, under ${label(field.home.role)}.`);
    bringFiles(field, files);
    return true;
  }
}
