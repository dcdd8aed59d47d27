// Keeps /tutti/userdata for the next visit. Each save is the whole folder at one instant, so whatever survives a
// power cut on a desktop survives a closed tab.

import { reasonOf, warn } from './card.js';
import { FileBytes } from './file-bytes.js';

/** @import { FileSystem } from './file-system.js' */
/** @import { Entry, Store } from './store.js' */

/** @typedef {Map<FileNode, {entry: Entry, version?: number, isImport: boolean}>} Survey */

/** What was imported: large, never changed in place, and no loss if it is refused. */
const importFolders = ['songs', 'skins', 'music'];
/** As `Staged` names what is not yet whole. */
const stagedName = /^\.tutti-[0-9a-f]{8}\.part$/;
const saveDelay = 500;
const fullWarning = 'This browser has no more room for Tutti. What was saved is safe. ' +
  'Remove a pack or free some space, and the rest is saved too.';

export class Keeper {
  #store;
  #folder;
  /** @type {Survey} */
  #saved = new Map();
  #lastKey = 0;
  #hasChanged = false;
  #timer = 0;
  /** Whether the last save worked. */
  #saving = Promise.resolve(true);
  #isFull = false;

  /**
   * @param {FileSystem} files
   * @param {Store} store
   */
  constructor(files, store) {
    this.#store = store;
    this.#folder = files.place('userdata');
    files.hasRoomFor = (file) => !this.#isFull || !this.#isImport(file);
    files.onChange = () => {
      this.#hasChanged = true;
      this.#timer ||= setTimeout(() => this.#save(), saveDelay);
    };
    document.addEventListener('visibilitychange', () => this.#save());
    addEventListener('beforeunload', (event) => this.#isFull && event.preventDefault());
  }

  /**
   * @param {FileSystem} files
   * @param {Store} store
   */
  static async restore(files, store) {
    const keeper = new Keeper(files, store);
    /** @type {Map<number, Entry[]>} */
    const children = new Map();
    for (const entry of await store.entries()) {
      keeper.#lastKey = Math.max(keeper.#lastKey, entry.key);
      (children.get(entry.parent) ?? children.set(entry.parent, []).get(entry.parent))?.push(entry);
    }
    /** @type {(key: number) => number[]} */
    const keysFrom = (key) => [key, ...(children.get(key) ?? []).flatMap((entry) => keysFrom(entry.key))];
    // No other tab runs, so these were left by one that closed, and would hold their room for good.
    /** @type {number[]} */
    const abandoned = [];
    const fill = (/** @type {FileNode} */ folder, /** @type {number} */ key) => {
      for (const entry of children.get(key) ?? []) {
        if (stagedName.test(entry.name)) {
          abandoned.push(...keysFrom(entry.key));
          continue;
        }
        const bytes = entry.size === undefined ? undefined : FileBytes.elsewhere(entry.size, () => store.blob(entry.key));
        const node = Object.assign(files.add(folder, entry.name, bytes), { ctime: entry.changed, mtime: entry.changed });
        keeper.#saved.set(node, { entry, version: bytes?.version, isImport: keeper.#isImport(node) });
        fill(node, entry.key);
      }
    };
    fill(keeper.#folder, 0);
    if (abandoned.length > 0) {
      await store.change({ removed: abandoned });
    }
    return keeper;
  }

  /**
   * Saves everything, and returns whether `file` may stay. An import that does not fit is refused. A score that does
   * not fit waits in memory, under a warning, until there is room.
   * @param {FileNode} file
   */
  async flush(file) {
    const isAllSaved = await this.#save();
    const saved = this.#saved.get(file);
    return isAllSaved || !this.#isImport(file) || (saved !== undefined && saved.version === file.bytes?.version);
  }

  /**
   * @param {FileNode} node
   * @returns {boolean}
   */
  #isImport(node) {
    return node.parent === this.#folder ? importFolders.includes(node.name) : node.parent !== node && this.#isImport(node.parent);
  }

  #save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#saving = this.#saving.then(async () => {
      try {
        if (this.#hasChanged) {
          this.#hasChanged = false;
          await this.#storeChanges();
        }
        this.#isFull = false;
        return true;
      } catch (error) {
        this.#hasChanged = true;
        this.#isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
        warn(this.#isFull ? fullWarning : `This browser did not save Tutti's files. ${reasonOf(error)}`);
        return false;
      }
    });
    return this.#saving;
  }

  async #storeChanges() {
    const present = this.#survey();
    const changed = [...present].filter(([node, { entry, version }]) => {
      const old = this.#saved.get(node);
      return !old || old.version !== version || JSON.stringify(old.entry) !== JSON.stringify(entry);
    });
    const written = changed.flatMap(([node, { entry, version, isImport }]) =>
      node.bytes && version !== this.#saved.get(node)?.version ? [{ key: entry.key, bytes: node.bytes, version, isImport }] : []);
    const blobs = await Promise.all(written.map(async ({ key, bytes }) => /** @type {[number, Blob]} */ ([key, await bytes.blob()])));
    const gone = [...this.#saved].filter(([node]) => !present.has(node));
    const keysOf = (/** @type {typeof gone} */ items) => items.map(([, { entry }]) => entry.key);
    if (this.#isFull) {
      // Room is made first, or the change that makes it would not fit.
      await this.#store.change({ removed: keysOf(gone.filter(([, { isImport }]) => isImport)) });
    }
    await this.#store.change({ entries: changed.map(([, { entry }]) => entry), blobs, removed: keysOf(gone) });
    this.#saved = present;
    for (const { key, bytes, version, isImport } of written) {
      if (isImport && bytes.version === version && bytes.writers === 0) {
        bytes.leaveTo(() => this.#store.blob(key));
      }
    }
  }

  /** How every file stands now. */
  #survey() {
    /** @type {Survey} */
    const present = new Map();
    const visit = (/** @type {FileNode} */ folder, /** @type {number} */ parent) => {
      for (const [name, node] of folder.children ?? []) {
        const key = this.#saved.get(node)?.entry.key ?? (this.#lastKey += 1);
        const entry = { key, parent, name, changed: node.ctime, size: node.bytes?.size };
        present.set(node, { entry, version: node.bytes?.version, isImport: this.#isImport(node) });
        visit(node, key);
      }
    };
    visit(this.#folder, 0);
    return present;
  }
}
