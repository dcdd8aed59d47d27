// The player's files in IndexedDB. Its layout is a stored format: every later version must open it.

/**
 * A file, or a folder if it has no size. It names its parent, so renaming a folder changes one entry.
 * @typedef {{key: number, parent: number, name: string, changed: number, size?: number}} Entry
 * @typedef {{entries?: Entry[], blobs?: [number, Blob][], removed: number[]}} Changes
 */

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open('tutti', 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('entries', { keyPath: 'key' });
    request.result.createObjectStore('blobs');
    request.result.createObjectStore('facts');
  };
  return settled(request);
}

export class Store {
  #database;
  /** Counts the changes, so that a tab that slept through another's cannot write over them. */
  #revision = 0;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  static async open() {
    return new Store(await connect());
  }

  /** @returns {Promise<Entry[]>} */
  async entries() {
    const transaction = await this.#begin(['entries', 'facts']);
    this.#revision = (await settled(transaction.objectStore('facts').get('revision'))) ?? 0;
    return settled(transaction.objectStore('entries').getAll());
  }

  /**
   * @param {number} key
   * @returns {Promise<Blob>}
   */
  async blob(key) {
    return settled((await this.#begin(['blobs'])).objectStore('blobs').get(key));
  }

  /**
   * All of them or none.
   * @param {Changes} changes
   */
  async change({ entries = [], blobs = [], removed }) {
    const transaction = await this.#begin(['entries', 'blobs', 'facts'], 'readwrite');
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    // Full storage takes a change that only removes.
    const adds = entries.length + blobs.length > 0;
    try {
      if (((await settled(transaction.objectStore('facts').get('revision'))) ?? 0) !== this.#revision) {
        location.reload();
        throw new Error('another tab has changed the files');
      }
      if (adds) {
        transaction.objectStore('facts').put(this.#revision + 1, 'revision');
      }
      for (const key of removed) {
        transaction.objectStore('entries').delete(key);
        transaction.objectStore('blobs').delete(key);
      }
      entries.forEach((entry) => transaction.objectStore('entries').put(entry));
      blobs.forEach(([key, blob]) => transaction.objectStore('blobs').put(blob, key));
    } catch (error) {
      // Or the part that went well would be committed.
      done.catch(() => {});
      transaction.abort();
      throw error;
    }
    await done;
    this.#revision += Number(adds);
  }

  /**
   * @param {string[]} tables
   * @param {IDBTransactionMode} mode
   */
  async #begin(tables, mode = 'readonly') {
    try {
      return this.#database.transaction(tables, mode, { durability: 'strict' });
    } catch {
      // Safari closes the connection of a page that was long in the background.
      this.#database = await connect();
      return this.#database.transaction(tables, mode, { durability: 'strict' });
    }
  }
}
