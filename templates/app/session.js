// Brings the outline and the pages up to date with the work, one call at a time.
import { putInFolders } from './files.js';
import { notify } from './parts.js';
import { loadImage } from './picture.js';
import { Queue } from './queue.js';

/** @typedef {import('./types.js').Attachment} Attachment */
/** @typedef {import('./types.js').Diagnostic} Diagnostic */
/** @typedef {import('./types.js').Edit} Edit */
/** @typedef {import('./types.js').Made} Made */
/** @typedef {import('./types.js').Outline} Outline */
/** @typedef {import('./types.js').Project} Project */
/** @typedef {import('./queue.js').Task} Task */
/** @typedef {Pick<import('./picture.js').Picture, 'request' | 'isDue' | 'draw'>} Drawn */

/**
 * Worked out only when its turn comes, so that it builds on the edits before it.
 * @typedef {(outline: Outline, project: Project) => {edits: Edit[], files?: Attachment[]}} Change
 */

const LULL_MILLISECONDS = 300;
/** The edits that move no section. */
const SETTING = ['set', 'switch'];

/** Its events are 'outline', 'pages' and 'status'. */
export class Session extends Queue {
  /**
   * @param {import('./server.js').Server} server
   * @param {import('./types.js').Catalogue} catalogue
   */
  constructor(server, catalogue) {
    super();
    this.server = server;
    this.catalogue = catalogue;
    /** @type {import('./work.js').Work | null} */
    this.work = null;
    /** @type {(isUrgent: boolean) => Drawn[]} what is in sight */
    this.pictures = () => [];
    /** Until this ends, more typing is likely, and thumbnails would be drawn for nothing. */
    this.lull = 0;
    /** @type {Outline | null} */
    this.outline = null;
    /** @type {Project | null} */
    this.outlined = null;
    /** @type {Project | null} the version that `diagnostics` are about */
    this.tried = null;
    /** @type {Diagnostic[]} */
    this.diagnostics = [];
    /** @type {string[]} of the files that it looked for */
    this.paths = [];
    /** @type {Made & {project: Project, shown: object[]} | null} the last good pages */
    this.pages = null;
    /** @type {import('./types.js').Progress | null} of a call that takes long */
    this.progress = null;
    this.isCancelled = false;
    this.isQuick = false;
  }

  /** @param {import('./work.js').Work | null} work */
  open(work) {
    Object.assign(this, { work, changes: [], tasks: [], diagnostics: [], paths: [] });
    this.trouble = '';
    this.outline = this.outlined = this.tried = this.pages = null;
    this.tell('outline', 'pages');
    const edits = work ? work.waiting : [];
    if (edits.length) this.edit('', () => ({ edits }));
    this.wake();
  }

  /** Whether the pages are those of the spec as it stands. */
  get isCurrent() {
    const { pages, work } = this;
    return !!pages && !!work && pages.project === work.project && !this.changes.length;
  }

  /** The requests for the pages on screen, whose new pictures can come with the next ones. */
  get shown() {
    return this.pictures(true).flatMap(({ request }) =>
      (request && request.call === 'draw' ? request : []));
  }

  /**
   * @param {string} place
   * @param {Change} change
   */
  edit(place, change) {
    this.alter(place, () => this.apply(place, change), change);
  }

  /**
   * @param {string} place
   * @param {Change} change
   * @param {boolean} [amends]
   * @returns {Promise<boolean>} whether it was made
   */
  async apply(place, change, amends = false) {
    const { work, outline } = this;
    if (!work || !outline) return false;
    const before = work.project;
    const { edits, files = before.files } = change(outline, before);
    // Pages that come quickly are asked for at once. If they take long after all, the edit must not
    // wait for them.
    const makes = this.isQuick && edits.length > 0 && this.changes.length === 1 && !amends;
    const { shown } = this, project = { ...before, files };
    const request = { call: makes ? 'make' : 'edit', project, edits, shown };
    const reply = await this.call(request, () => true);
    work.setWaiting([]);
    if (!reply.outline) this.complain(reply);
    if (!reply.outline || work !== this.work) return false;
    if (work.project !== before) {
      notify('The spec changed in the meantime; make your last change again.', true);
      return false;
    }
    if (amends) work.amend(reply.text, files);
    else work.commit(reply.text, files, place);
    this.outline = reply.outline;
    this.outlined = work.project;
    if (makes && !reply.cancelled && !reply.drawnSeed) this.takePages(reply, work.project, shown);
    return true;
  }

  /** @param {import('./types.js').Reply} reply */
  complain(reply) {
    for (const { file, isError, message } of reply.cancelled ? [] : reply.diagnostics)
      if (isError) notify(file ? `${file}: ${message}` : message, true);
  }

  /**
   * @param {{call: string, project?: Project, [name: string]: unknown}} request
   * @param {() => boolean} [isUnwanted]
   */
  async call(request, isUnwanted = () => false) {
    const { work } = this;
    this.isCancelled = false;
    try {
      const reply = await this.server.call(request, (progress) => {
        this.progress = progress;
        this.tell();
        return this.isCancelled || work !== this.work || isUnwanted();
      });
      // Loaded before anything on screen changes, they show in the same frame as the rest.
      reply.images = await Promise.all((reply.pictures || []).map((/** @type {any} */ { data }) =>
        data && loadImage(`data:image/png;base64,${data}`)));
      return reply;
    } finally {
      this.progress = null;
    }
  }

  /** @param {Project} project */
  async readOutline(project) {
    const reply = await this.call({ call: 'edit', project, edits: [] });
    if (!this.work || this.work.project !== project) return;
    this.outlined = project;
    if (reply.ok) this.outline = reply.outline;
    this.tell('outline');
  }

  /** @param {import('./work.js').Work} work */
  async make(work) {
    const { project } = work;
    const isStale = () => work.project !== project || this.changes.length > 0;
    const { shown } = this;
    this.isQuick = true;
    const reply = await this.call({ call: 'make', project, shown }, () => {
      this.isQuick = false;
      return isStale();
    });
    if (work !== this.work || (reply.cancelled && isStale())) return;
    if (reply.ok && reply.drawnSeed && !isStale() && (await this.pinSeed(reply.drawnSeed))) return;
    this.takePages(reply, project, shown);
    this.tell('pages');
    await this.drawPages();
  }

  /**
   * @param {import('./types.js').Reply} reply to a call that makes pages
   * @param {Project} project
   * @param {object[]} shown
   */
  takePages(reply, project, shown) {
    const { work } = this, paths = reply.paths || [];
    const files = putInFolders(project.files, paths);
    const moved = files.filter((file) => !project.files.includes(file));
    if (moved.length && work && work.project === project) {
      notify(`What you brought is used as ${moved.map(({ name }) => name).join(', ')}.`);
      work.amend(project.text, files);
      return;
    }
    this.tried = project;
    this.paths = paths;
    this.diagnostics = reply.cancelled ? [] : reply.diagnostics;
    if (reply.ok) this.pages = { .../** @type {any} */ (reply), project, shown };
  }

  /** It goes before the next change, or typing that goes on would keep them from ever showing. */
  async drawPages() {
    for (let draw; (draw = this.nextPicture(true)); ) await draw();
    clearTimeout(this.lull);
    this.lull = setTimeout(() => {
      this.lull = 0;
      this.run();
    }, LULL_MILLISECONDS);
  }

  /** @param {boolean} isUrgent */
  nextPicture(isUrgent) {
    const due = this.pictures(isUrgent).find((picture) => picture.isDue(this));
    return due ? () => due.draw(this) : null;
  }

  /**
   * Without a seed, the download could have other puzzles than the preview.
   * @param {string} value
   */
  async pinSeed(value) {
    /** @type {Edit} */
    const edit = { do: 'set', section: 'book', key: 'seed', value };
    if (!(await this.apply('', () => ({ edits: [edit] }), true))) return false;
    notify(`The spec had no seed, so it now has ${value}: that keeps these puzzles the same.`);
    this.tell('outline');
    return true;
  }

  makeAgain() {
    this.tried = null;
    this.wake();
  }

  async runChange() {
    const { work, changes, tried } = this;
    await changes[0].run();
    changes.shift();
    if (work !== this.work) return;
    const hasTried = this.tried !== tried;
    // While more changes wait, the outline is behind what the form's controls hold.
    if (!changes.length && (!work || this.outlined === work.project)) this.tell('outline', 'pages');
    else if (hasTried) this.tell('pages');
    if (hasTried) await this.drawPages();
  }

  /**
   * Stores with the work what waits for the server, so that it outlives this page. It stops at a
   * change that does more than set keys, as those behind it would build on an outline to come.
   */
  shelveChanges() {
    const { work, outline } = this;
    if (!work || !outline) return;
    const waiting = [];
    for (const queued of this.changes) {
      const made = queued.change && queued.change(outline, work.project);
      if (!made || made.files || made.edits.some((edit) => !SETTING.includes(edit.do))) break;
      waiting.push(...made.edits);
      queued.isShelved = true;
    }
    work.setWaiting(waiting);
  }

  /** @returns {Task | null} */
  next() {
    const { work, changes, tasks } = this;
    if (work && this.outlined !== work.project) return () => this.readOutline(work.project);
    // Each leaves its queue only when it is done, so that it is tried again if the server is away.
    if (changes.length) return () => this.runChange();
    if (work && this.tried !== work.project) return () => this.make(work);
    if (tasks.length)
      return async () => {
        await tasks[0]();
        tasks.shift();
      };
    return this.nextPicture(true) || (this.lull ? null : this.nextPicture(false));
  }
}
