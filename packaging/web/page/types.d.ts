interface FileNode {
  id: number;
  name: string;
  mode: number;
  parent: FileNode;
  atime: number;
  mtime: number;
  ctime: number;
  node_ops: object;
  stream_ops: object;
  /** A folder has `children`, and a file has `bytes`. */
  children?: Map<string, FileNode>;
  bytes?: import('./file-bytes.js').FileBytes;
}

interface FileStream {
  node: FileNode;
  position: number;
  isWrite: boolean;
}

/** The part of Emscripten's `FS` that is used. */
interface EmscriptenFiles {
  ErrnoError: new (errno: number) => Error;
  createNode(parent: FileNode | null, name: string, mode: number): FileNode;
  destroyNode(node: FileNode): void;
  getStream(descriptor: number): FileStream;
  isDir(mode: number): boolean;
  mkdir(path: string): void;
  mount(type: { mount(): FileNode }, options: object, path: string): void;
}

/** tutti.js. The functions are in engine/, under the same names. Stamps count milliseconds from 1970. */
interface Program {
  FS: EmscriptenFiles;
  callMain(): void;
  stringToNewUTF8(text: string): number;
  _tutti_key(stamp: number, key: number, pressed: boolean, repeat: boolean, shift: boolean, control: boolean, alt: boolean): void;
  _tutti_text(stamp: number, text: number, isWhole: boolean): void;
  _tutti_pointer(stamp: number, pointer: number, phase: number, x: number, y: number): void;
  _tutti_wheel(stamp: number, right: number, up: number, x: number, y: number): void;
  _tutti_pad(stamp: number, pad: number, button: number, pressed: boolean, side: number): void;
  _tutti_pad_connection(stamp: number, pad: number, connected: boolean): void;
  _tutti_focus(stamp: number, focused: boolean, isAway: boolean): void;
  _tutti_resize(stamp: number): void;
  _tutti_complete_until(stamp: number): void;
  _tutti_deliver(folder: number): void;
  _tutti_sound_ring(): number;
  _tutti_sound_heard(isRunning: boolean, frame: number, stamp: number, burstFrames: number): void;
}

interface Navigator {
  /** Safari's. */
  audioSession?: { type: string };
}
