// What the player drops or picks. It is read from where it lies, and game/browser/deliveries.cpp copies what is to stay.

import { hideCard, reasonOf, showCard, warn } from './card.js';
import { FileBytes } from './file-bytes.js';

/** @import { FileSystem } from './file-system.js' */
/** @typedef {{path: string, blob: Blob}} Arrival */

/** @type {Record<string, {title: string, text: string, choices: string[]}>} */
const pickers = {
  songs: {
    title: 'Add songs',
    text: 'Choose packs, or a chart together with its music and pictures. They stay in this browser, and are sent nowhere.',
    choices: ['Choose files', ...('webkitdirectory' in HTMLInputElement.prototype ? ['Choose a folder'] : [])],
  },
  music: { title: 'Add music', text: 'Choose the music or the video of this song.', choices: ['Choose a file'] },
  backup: { title: 'Load a backup', text: 'Choose a file that Tutti saved, here or on a computer.', choices: ['Choose a file'] },
};

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Arrival[]>}
 */
async function filesUnder(entry) {
  if (entry.isFile) {
    const blob = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) {
      return found.flat();
    }
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

/** @type {(file: File) => Arrival} */
const arrivalOf = (file) => ({ path: file.webkitRelativePath || file.name, blob: file });

export class Inbox {
  #program;
  #files;
  #count = 0;
  /** Kept, or Safari would forget it while its picker is open. */
  #field = document.createElement('input');

  /**
   * @param {Program} program
   * @param {FileSystem} files
   */
  constructor(program, files) {
    this.#program = program;
    this.#files = files;
  }

  listen() {
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file').map((item) => {
        const entry = item.webkitGetAsEntry();
        const file = item.getAsFile();
        return entry?.isDirectory ? filesUnder(entry) : file ? [arrivalOf(file)] : [];
      });
      hideCard();
      Promise.all(items).then((found) => this.#deliver(found.flat()), (error) => warn(`That cannot be read. ${reasonOf(error)}`));
    });
  }

  /**
   * Asks first, since only a tap on the page itself may open a picker.
   * @param {string} wanted
   */
  async pick(wanted) {
    const picker = pickers[wanted];
    const choice = await showCard({ ...picker, choices: [...picker.choices, 'Cancel'] });
    hideCard();
    if (choice !== 'Cancel') {
      // No `accept`: a phone greys out every extension that it does not know.
      Object.assign(this.#field, { type: 'file', value: '', multiple: wanted === 'songs', webkitdirectory: choice === 'Choose a folder' });
      this.#field.onchange = () => this.#deliver([...(this.#field.files ?? [])].map(arrivalOf));
      this.#field.click();
    }
  }

  /**
   * Returns the folder that now has them.
   * @param {Arrival[]} arrivals
   */
  lend(arrivals) {
    const folder = `inbox/${(this.#count += 1)}`;
    for (const { path, blob } of arrivals) {
      this.#files.place(`${folder}/${path}`, FileBytes.elsewhere(blob.size, async () => blob));
    }
    // Or the browser may clear it all when it is short of room.
    navigator.storage?.persist?.();
    return `/tutti/${folder}`;
  }

  /** @param {Arrival[]} arrivals */
  #deliver(arrivals) {
    if (arrivals.length === 0) {
      warn('There is no file in that.');
    } else {
      this.#program._tutti_deliver(this.#program.stringToNewUTF8(this.lend(arrivals)));
    }
  }
}
