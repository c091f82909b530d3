// Runs tasks one at a time, and tries again while the server is busy or away.
import { notify } from './parts.js';
import { Unavailable } from './server.js';

/** @typedef {import('./session.js').Change} Change */
/** @typedef {() => Promise<unknown> | unknown} Task */

/** Seconds before each further try, while the server is busy or away. */
const RETRIES = [1, 2, 4, 8, 16];

/** A subclass says which task is next, and where changes are kept while they wait. */
export class Queue extends EventTarget {
  constructor() {
    super();
    /** @type {{place: string, run: Task, change?: Change, isShelved?: boolean}[]} */
    this.changes = [];
    /** @type {Task[]} what needs the pages */
    this.tasks = [];
    this.trouble = '';
    this.failures = 0;
    this.retry = 0;
    this.isRunning = false;
    addEventListener('beforeunload', (event) => {
      if (this.isAtRisk) event.preventDefault();
    });
  }

  /** Whether leaving the page now would lose a change. */
  get isAtRisk() {
    return !!this.trouble && this.changes.some((queued) => !queued.isShelved);
  }

  /** @returns {Task | null} */
  next() {
    throw new Error('A queue needs its own next().');
  }

  shelveChanges() {
    throw new Error('A queue needs its own shelveChanges().');
  }

  /** @param {...string} events */
  tell(...events) {
    for (const name of [...events, 'status']) this.dispatchEvent(new Event(name));
  }

  /**
   * Does something to the work, in its turn. It takes the place of a waiting one of the same place.
   * @param {string} place see Work.commit()
   * @param {Task} run
   * @param {Change} [change] what it comes to, if it is an edit of the spec
   */
  alter(place, run, change) {
    const last = this.changes.length - 1;
    if (place && last > 0 && this.changes[last].place === place) this.changes.pop();
    this.changes.push({ place, run, change });
    this.wake();
  }

  /** @param {Task} task runs once the pages are up to date, or cannot be */
  later(task) {
    this.tasks.push(task);
    this.wake();
  }

  wake() {
    this.failures = 0;
    this.run();
  }

  async run() {
    clearTimeout(this.retry);
    if (this.isRunning) return;
    this.isRunning = true;
    try {
      for (let task; (task = this.next()); ) {
        this.tell();
        await task();
        this.trouble = '';
      }
    } catch (error) {
      if (!(error instanceof Unavailable)) {
        Object.assign(this, { changes: [], tasks: [] });
        notify('Something went wrong in the app, and your last action was not carried out.', true);
        throw error;
      }
      this.trouble = error.message;
      this.shelveChanges();
      const seconds = RETRIES[this.failures++];
      if (seconds) this.retry = setTimeout(() => this.run(), seconds * 1000);
    } finally {
      this.isRunning = false;
      this.tell();
    }
  }
}
