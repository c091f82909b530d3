// A project with its earlier versions. No version is ever changed: an edit adds another.
import { notify } from './parts.js';

/** @typedef {import('./types.js').Attachment} Attachment */
/** @typedef {import('./types.js').Edit} Edit */
/** @typedef {import('./types.js').Project} Project */
/** @typedef {import('./shelf.js').Disk} Disk */
/** @typedef {import('./shelf.js').Shelf} Shelf */

const MOST_VERSIONS = 100;
/** Typing in one place counts as one edit until it pauses for this long. */
const PAUSE_MILLISECONDS = 1500;

export class Work {
  /**
   * @param {Shelf} shelf
   * @param {string} id
   * @param {Project} project
   */
  constructor(shelf, id, project) {
    this.shelf = shelf;
    this.id = id;
    this.title = '';
    this.versions = [project];
    this.at = 0;
    /** @type {Disk | null} */
    this.disk = null;
    /** @type {Edit[]} made in the form while the server was away, and in no version yet */
    this.waiting = [];
    this.lastEdit = { place: '', time: 0 };
    this.changed = 0;
    /** Whether this tab made the current version. Only then may it store it. */
    this.isOwn = true;
  }

  /**
   * @param {Shelf} shelf
   * @param {string} id
   */
  static async take(shelf, id) {
    const work = new Work(shelf, id, { name: '', text: '', files: [], isOnDisk: false });
    return (await work.reload()) ? work : null;
  }

  get project() {
    return this.versions[this.at];
  }

  get isSaved() {
    const { disk, project } = this;
    return !!disk && disk.text === project.text &&
      project.files.every((file) => disk.stamps.includes(file.stamp));
  }

  /**
   * @param {string} text
   * @param {Attachment[]} files
   * @param {string} place where it was typed, or '' for an edit that stands alone
   */
  commit(text, files, place) {
    if (text === this.project.text && files === this.project.files) return;
    const version = { ...this.project, text, files };
    const now = Date.now();
    const { lastEdit } = this;
    const goesOn = place && place === lastEdit.place && now - lastEdit.time < PAUSE_MILLISECONDS;
    this.lastEdit = { place, time: now };
    this.versions = [...this.versions.slice(0, this.at + (goesOn ? 0 : 1)), version]
      .slice(-MOST_VERSIONS);
    this.at = this.versions.length - 1;
    this.store();
  }

  /**
   * Changes the current version, where to undo the change would only bring it about again.
   * @param {string} text
   * @param {Attachment[]} files
   */
  amend(text, files) {
    this.versions[this.at] = { ...this.project, text, files };
    this.store();
  }

  /** @param {Edit[]} edits */
  setWaiting(edits) {
    if (JSON.stringify(edits) === JSON.stringify(this.waiting)) return;
    this.waiting = edits;
    this.store();
  }

  /** @param {number} steps -1 to undo, 1 to redo */
  canGo(steps) {
    return this.at + steps in this.versions;
  }

  /** @param {number} steps */
  go(steps) {
    if (!this.canGo(steps)) return;
    this.at += steps;
    this.lastEdit = { place: '', time: 0 };
    this.store();
  }

  /**
   * @param {Project} project as it now is on disk
   * @param {string} checksum of its spec
   */
  noteSaved(project, checksum) {
    this.disk = {
      checksum,
      text: project.text,
      stamps: project.files.map((file) => file.stamp),
    };
    this.store();
  }

  async store() {
    this.changed = Math.max(Date.now(), this.changed + 1);
    this.isOwn = true;
    /** @type {Map<string, string>} */
    const data = new Map();
    const versions = this.versions.map(({ text, files }) => {
      for (const file of files) data.set(file.stamp, file.data);
      return { text, files: files.map(({ name, stamp }) => ({ name, stamp })) };
    });
    const { id, title, changed, at, disk, waiting, project: { name } } = this;
    try {
      await this.shelf.put({ id, name, title, changed, at, versions, disk, waiting }, data);
    } catch (error) {
      notify('This browser cannot keep your work. Download the zip before you leave.', true);
    }
  }

  /** Takes what the shelf has, if that is newer. False if it has nothing. */
  async reload() {
    const taken = await this.shelf.take(this.id);
    if (!taken) return false;
    const { name, title, changed, at, versions, disk, waiting = [] } = taken.shelved;
    if (changed <= this.changed) return true;
    Object.assign(this, { title, changed, at, disk, waiting, isOwn: false });
    this.versions = versions.map(({ text, files }) => ({
      name,
      text,
      files: files.map((file) => ({ ...file, data: taken.data.get(file.stamp) || '' })),
      isOnDisk: !!disk,
    }));
    return true;
  }
}
