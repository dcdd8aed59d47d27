// /tutti, for Emscripten. Its calls cannot wait, so a read of what is not at hand gives nothing; the reading thread
// then asks for `readAhead`, and tries again. See engine/platform/page/files_web.cpp.

import { FileBytes } from './file-bytes.js';

const errno = { invalid: 28, noDevice: 43, noEntry: 44, noSpace: 51, notEmpty: 55 };
const folderMode = 0o40777;
const fileMode = 0o100666;
const readAheadBytes = 1 << 20;

export class FileSystem {
  #emscripten;
  /** @type {WeakMap<FileStream, {start: number, bytes: Uint8Array}>} */
  #readAhead = new WeakMap();
  /** @type {WeakMap<FileStream, number>} Where a read found nothing at hand. */
  #starved = new WeakMap();

  onChange = () => {};
  /** @type {(file: FileNode) => boolean} */
  hasRoomFor = () => true;

  /** @param {EmscriptenFiles} emscripten */
  constructor(emscripten) {
    this.#emscripten = emscripten;
    this.root = this.add(null, '/');
    emscripten.mkdir('/tutti');
    emscripten.mount({ mount: () => this.root }, {}, '/tutti');
  }

  /**
   * @param {FileNode | null} parent
   * @param {string} name
   * @param {FileBytes} [bytes] None for a folder.
   */
  add(parent, name, bytes) {
    const node = this.#emscripten.createNode(parent, name, bytes ? fileMode : folderMode);
    Object.assign(node, { node_ops: this.#nodeCalls, stream_ops: this.#streamCalls }, bytes ? { bytes } : { children: new Map() });
    parent?.children?.set(name, node);
    return node;
  }

  /**
   * The same by a path from the root, with the folders on its way.
   * @param {string} path
   * @param {FileBytes} [bytes]
   */
  place(path, bytes) {
    return path.split('/').reduce((folder, name, depth, names) =>
      folder.children?.get(name) ?? this.add(folder, name, depth + 1 === names.length ? bytes : undefined), this.root);
  }

  /** @param {number} descriptor */
  nodeOf(descriptor) {
    return this.#emscripten.getStream(descriptor).node;
  }

  /**
   * Returns whether the last read would now find something.
   * @param {number} descriptor
   */
  async readAhead(descriptor) {
    const stream = this.#emscripten.getStream(descriptor);
    const start = this.#starved.get(stream);
    if (start === undefined || !stream.node.bytes) {
      return false;
    }
    this.#starved.delete(stream);
    const part = (await stream.node.bytes.blob()).slice(start, start + readAheadBytes);
    this.#readAhead.set(stream, { start, bytes: new Uint8Array(await part.arrayBuffer()) });
    return part.size > 0;
  }

  /** @param {number} number */
  #error(number) {
    return new this.#emscripten.ErrnoError(number);
  }

  /** @param {FileNode} node */
  #touch(node) {
    node.mtime = node.ctime = Date.now();
    this.onChange();
  }

  /** @type {(folder: FileNode, name: string) => void} */
  #remove = (folder, name) => {
    if (folder.children?.get(name)?.children?.size) {
      throw this.#error(errno.notEmpty);
    }
    folder.children?.delete(name);
    this.#touch(folder);
  };

  #nodeCalls = {
    /** @type {(node: FileNode) => object} */
    getattr: ({ id, mode, bytes, atime, mtime, ctime }) => ({
      dev: 1, ino: id, mode, nlink: 1, uid: 0, gid: 0, rdev: 0, size: bytes?.size ?? 0, blksize: 4096, blocks: 0,
      atime: new Date(atime), mtime: new Date(mtime), ctime: new Date(ctime),
    }),
    /** @type {(node: FileNode, changes: {size?: number}) => void} */
    setattr: (node, { size }) => {
      if (size !== undefined) {
        node.bytes?.resize(size);
        this.#touch(node);
      }
    },
    lookup: () => {
      throw this.#error(errno.noEntry);
    },
    /** @type {(folder: FileNode, name: string, mode: number) => FileNode} */
    mknod: (folder, name, mode) => {
      this.#touch(folder);
      return this.add(folder, name, this.#emscripten.isDir(mode) ? undefined : new FileBytes());
    },
    /** @type {(node: FileNode, folder: FileNode, name: string) => void} */
    rename: (node, folder, name) => {
      const replaced = folder.children?.get(name);
      this.#remove(folder, name);
      if (replaced) {
        this.#emscripten.destroyNode(replaced);
      }
      node.parent.children?.delete(node.name);
      this.#touch(node.parent);
      folder.children?.set(name, Object.assign(node, { name }));
    },
    unlink: this.#remove,
    rmdir: this.#remove,
    /** @type {(folder: FileNode) => string[]} */
    readdir: (folder) => ['.', '..', ...(folder.children?.keys() ?? [])],
  };

  #streamCalls = {
    /** @type {(stream: FileStream) => void} */
    open: (stream) => this.#countWriter(stream, 1),
    /** @type {(stream: FileStream) => void} */
    close: (stream) => this.#countWriter(stream, -1),
    /** @type {(stream: FileStream, offset: number, whence: number) => number} */
    llseek: (stream, offset, whence) => {
      const position = offset + [0, stream.position, stream.node.bytes?.size ?? 0][whence];
      if (position < 0) {
        throw this.#error(errno.invalid);
      }
      return position;
    },
    /** @type {(stream: FileStream, heap: Int8Array, address: number, length: number, position: number) => number} */
    read: (stream, heap, address, length, position) => {
      const file = stream.node.bytes;
      const whole = file?.inMemory;
      const part = whole ? { start: 0, bytes: whole } : this.#readAhead.get(stream);
      const offset = position - (part?.start ?? Infinity);
      const found = part && offset >= 0 ? part.bytes.subarray(offset, offset + length) : new Uint8Array();
      if (found.length === 0 && length > 0 && position < (file?.size ?? 0)) {
        this.#starved.set(stream, position);
      }
      heap.set(found, address);
      return found.length;
    },
    /** @type {(stream: FileStream, heap: Int8Array, address: number, length: number, position: number) => number} */
    write: ({ node }, heap, address, length, position) => {
      if (!this.hasRoomFor(node)) {
        throw this.#error(errno.noSpace);
      }
      node.bytes?.write(heap.subarray(address, address + length), position);
      this.#touch(node);
      return length;
    },
    mmap: () => {
      throw this.#error(errno.noDevice);
    },
  };

  /**
   * @param {FileStream} stream
   * @param {number} change
   */
  #countWriter({ node, isWrite }, change) {
    if (node.bytes && isWrite) {
      node.bytes.writers += change;
    }
  }
}
