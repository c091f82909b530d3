// Starts the app, and moves between its two screens. The address ends in the id of the open work.
import { byId, onPress } from '../player/dom.js';
import { attach, attachment, chooseFiles, onDrop, withLoose } from './files.js';
import { showDesigns, showShelf } from './gallery.js';
import { notify, randomId, sentence } from './parts.js';
import { Server } from './server.js';
import { Session } from './session.js';
import { Shelf } from './shelf.js';
import { Studio } from './studio.js';
import { Work } from './work.js';

/** @typedef {import('./types.js').Catalogue} Catalogue */

const OPENABLE = /\.(zip|ini|ini\.txt)$/i;

/**
 * @param {Record<string, any>} reply
 * @param {boolean} isOnDisk
 * @returns {import('./types.js').Project}
 */
function projectOf({ name, text, files }, isOnDisk) {
  const attached = files.map((/** @type {any} */ file) => attachment(file.name, file.data));
  return { name, text, files: attached, isOnDisk };
}

/**
 * A spec is in UTF-8 from the moment it is open, so a doubt about its encoding comes only once.
 * @param {import('./types.js').Reply} reply
 */
function warn({ diagnostics }) {
  for (const { file, message } of diagnostics) notify(`${file}: ${message}`, true);
}

class App {
  /**
   * @param {Server} server
   * @param {Catalogue} catalogue
   */
  constructor(server, catalogue) {
    this.shelf = new Shelf();
    this.session = new Session(server, catalogue);
    this.studio = new Studio(this.session);
    this.onDisk = catalogue.openSpec;
    showDesigns(catalogue, (template) => this.begin({ call: 'start', template }));
    onPress('open', () => chooseFiles('.zip,.ini', true, (files) => this.openFiles(files)));
    onDrop(document.body, (files) => this.studio.take(files) || this.openFiles(files));
    addEventListener('hashchange', () => this.route());
    this.shelf.channel.addEventListener('message', ({ data: id }) => {
      const { work } = this.session;
      if (work && work.id === id) this.session.alter('other tab', () => work.reload());
    });
    this.session.addEventListener('status', () => {
      byId('gallery-trouble').textContent = this.session.trouble && sentence(this.session.trouble);
    });
  }

  /** @param {Work | null} work */
  show(work) {
    if (this.session.work) byId('notices').replaceChildren();
    byId('gallery').hidden = !!work;
    byId('studio').hidden = !work;
    this.studio.showTab('form');
    this.session.open(work);
    byId(work ? 'work-name' : 'gallery-title').focus({ preventScroll: true });
    if (!work) showShelf(this.shelf, this.onDisk);
  }

  /** Edits that are still on their way are made first. */
  route() {
    if (this.session.trouble && !this.session.changes.length) this.session.open(null);
    this.session.alter('', () => this.followAddress());
  }

  async followAddress() {
    const id = decodeURIComponent(location.hash.slice(1));
    if (id && id === this.onDisk) {
      await this.openFromDisk();
      return;
    }
    const work = id ? await Work.take(this.shelf, id) : null;
    const isHere = work && !work.disk;
    this.show(isHere ? work : null);
    if (id && !isHere) notify('This browser does not hold that work; open its zip.', true);
  }

  /**
   * @param {{call: string, [name: string]: unknown}} request for a project
   * @param {import('./types.js').Attachment[]} [files] to add to it
   */
  begin(request, files = []) {
    this.session.alter('begin', async () => {
      const reply = await this.session.call(request);
      if (!reply.ok) {
        this.session.complain(reply);
        return;
      }
      const project = projectOf(reply, false);
      project.files = withLoose(project.files, files);
      const work = new Work(this.shelf, randomId(), project);
      work.store();
      history.pushState(null, '', `#${work.id}`);
      this.show(work);
      warn(reply);
    });
  }

  /** @param {File[]} files a zip, or a spec with any files that it names */
  async openFiles(files) {
    const main = files.findIndex((file) => OPENABLE.test(file.name));
    if (main < 0) {
      notify(`${files[0].name} is no spec or zip; if a setting needs it, drop it there.`, true);
      return;
    }
    const all = await Promise.all(files.map(attach)).catch((error) => notify(error.message, true));
    if (!all) return;
    const [{ name, data }] = all.splice(main, 1);
    this.begin({ call: 'open', name, data }, all);
  }

  /** Changes that were never saved come back. If the file has changed too, Undo leads to them. */
  async openFromDisk() {
    const known = await Work.take(this.shelf, this.onDisk);
    const held = known ? known.project.files : [];
    const names = held.map(({ name }) => ({ name }));
    const reply = await this.session.call({ call: 'open', held: names });
    if (!reply.ok) {
      this.show(null);
      this.session.complain(reply);
      return;
    }
    const project = projectOf(reply, true);
    const work = known || new Work(this.shelf, this.onDisk, project);
    const wasSaved = !work.disk || work.isSaved;
    const isAsLeft = !!work.disk && work.disk.text === project.text;
    if (wasSaved || !isAsLeft) {
      const isSame = held.every((old) =>
        project.files.some(({ name, data }) => name === old.name && data === old.data));
      work.commit(project.text, isSame ? work.project.files : project.files, '');
      work.noteSaved(work.project, reply.checksum);
    }
    this.show(work);
    warn(reply);
    if (!wasSaved && isAsLeft) notify('These are your changes from last time, not yet saved.');
    else if (!wasSaved)
      notify(`${project.name} has changed on disk, and is shown as it is there. Undo brings ` +
        'back the changes that you had not saved.', true);
  }
}

async function start() {
  const server = new Server();
  const reply = await server.call({ call: 'catalogue' });
  if (!reply.ok) throw new Error(reply.diagnostics[0].message);
  const catalogue = /** @type {Catalogue} */ (/** @type {unknown} */ (reply));
  server.mostUpload = catalogue.upload;
  const [visit] = /** @type {any[]} */ (performance.getEntriesByType('navigation'));
  if (catalogue.openSpec && !location.hash && visit.type === 'navigate')
    history.replaceState(null, '', `#${encodeURIComponent(catalogue.openSpec)}`);
  new App(server, catalogue).route();
}

start().catch((error) => {
  byId('gallery').hidden = false;
  byId('gallery-trouble').textContent = `${sentence(error.message)} Reload this page to try again.`;
});
