/** What a file holds: in memory, or else in a Blob that takes a while to get. */
export class FileBytes {
  /** @type {Uint8Array<ArrayBuffer> | null} It may have room to spare. */
  #memory;
  /** @type {(() => Promise<Blob>) | null} */
  #source = null;
  /** Counts the changes. */
  version = 0;
  /** How many have it open for writing. */
  writers = 0;

  constructor(bytes = new Uint8Array()) {
    this.#memory = bytes;
    this.size = bytes.length;
  }

  /**
   * @param {number} size
   * @param {() => Promise<Blob>} source
   */
  static elsewhere(size, source) {
    const file = new FileBytes();
    file.size = size;
    file.leaveTo(source);
    return file;
  }

  /** Nothing if it is not in memory. */
  get inMemory() {
    return this.#memory?.subarray(0, this.size);
  }

  /** As it is at the call. */
  async blob() {
    const bytes = this.inMemory;
    return !bytes && this.#source ? this.#source() : new Blob(bytes ? [bytes] : []);
  }

  /**
   * Frees the memory.
   * @param {() => Promise<Blob>} source
   */
  leaveTo(source) {
    this.#memory = null;
    this.#source = source;
  }

  async load() {
    if (!this.#memory) {
      const bytes = new Uint8Array(await (await this.blob()).arrayBuffer());
      this.#memory ??= bytes;
    }
  }

  /**
   * Unless to nothing, only in memory.
   * @param {number} size
   */
  resize(size) {
    let memory = size === 0 ? new Uint8Array() : this.#memory;
    if (!memory) {
      throw new Error('a file was changed before it was read');
    }
    if (size > memory.length) {
      const larger = new Uint8Array(Math.max(size, Math.floor(memory.length * 1.5)));
      larger.set(memory);
      memory = larger;
    }
    this.#memory = memory.fill(0, size, this.size);
    this.size = size;
    this.version += 1;
    return memory;
  }

  /**
   * @param {Int8Array} bytes
   * @param {number} position
   */
  write(bytes, position) {
    this.resize(Math.max(this.size, position + bytes.length)).set(bytes, position);
  }
}
