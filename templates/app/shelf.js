// Keeps the user's work in this browser, and nowhere else.

/** @typedef {import('./types.js').Attachment} Attachment */

/**
 * A work as it is stored. The bytes of its files are stored apart, once for all its versions.
 * @typedef {object} Shelved
 * @property {string} id
 * @property {string} name
 * @property {string} title
 * @property {number} changed
 * @property {number} at the current one of the versions
 * @property {{text: string, files: {name: string, stamp: string}[]}[]} versions
 * @property {Disk | null} disk
 * @property {import('./types.js').Edit[]} [waiting]
 */

/**
 * What a spec from the server's disk was like when it was last opened or saved.
 * @typedef {{checksum: string, text: string, stamps: string[]}} Disk
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} id */
function filesOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}

async function openDatabase() {
  const request = indexedDB.open('suguru-app', 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('works', { keyPath: 'id' });
    request.result.createObjectStore('files');
  };
  return result(request);
}

export class Shelf {
  constructor() {
    this.database = openDatabase();
    /** Tells other tabs the id of a work that has changed. */
    this.channel = new BroadcastChannel('suguru-app');
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(works: IDBObjectStore, files: IDBObjectStore) => Promise<T> | T} use
   */
  async transact(mode, use) {
    const transaction = (await this.database).transaction(['works', 'files'], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const used = use(transaction.objectStore('works'), transaction.objectStore('files'));
    return (await Promise.all([used, ended]))[0];
  }

  /** @returns {Promise<Shelved[]>} the latest first */
  async list() {
    const all = await this.transact('readonly', (works) => result(works.getAll())).catch(() => []);
    return all.sort((one, other) => other.changed - one.changed);
  }

  /**
   * @param {string} id
   * @returns {Promise<{shelved: Shelved, data: Map<string, string>} | null>} `data` is by stamp
   */
  take(id) {
    return this.transact('readonly', async (works, files) => {
      const shelved = await result(works.get(id));
      const stored = await result(files.getAll(filesOf(id)));
      return shelved && { shelved, data: new Map(stored.map((one) => [one.stamp, one.data])) };
    }).catch(() => null);
  }

  /**
   * @param {Shelved} shelved
   * @param {Map<string, string>} data of all the files of its versions
   */
  async put(shelved, data) {
    await this.transact('readwrite', async (works, files) => {
      works.put(shelved);
      const keys = /** @type {string[][]} */ (await result(files.getAllKeys(filesOf(shelved.id))));
      for (const key of keys) if (!data.delete(key[1])) files.delete(key);
      for (const [stamp, bytes] of data) files.put({ stamp, data: bytes }, [shelved.id, stamp]);
    });
    this.channel.postMessage(shelved.id);
  }

  /** @param {string} id */
  remove(id) {
    return this.transact('readwrite', (works, files) => {
      works.delete(id);
      files.delete(filesOf(id));
    });
  }
}
