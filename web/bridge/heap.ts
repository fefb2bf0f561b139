// A module's memory, and the other parts of Emscripten's runtime that the bridge uses.

export interface FileStatus {
  mode: number;
  ctime: Date;
}

export interface FileNode {
  id: number;
  mode: number;
  timestamp: number;
  /** Of a folder, by name. */
  contents: Record<string, FileNode>;
}

export interface FileSystem {
  lookupPath(path: string): { node: FileNode };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): FileStatus;
  isDir(mode: number): boolean;
  analyzePath(path: string): { exists: boolean; object: object | null };
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  utime(path: string, accessed: number, modified: number): void;
  rename: (from: string, to: string) => void;
  destroyNode(node: object): void;
  unlink(path: string): void;
  rmdir(path: string): void;
}

export interface Runtime {
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAPF64: Float64Array<ArrayBuffer>;
  FS: FileSystem;
  _malloc(size: number): number;
  _free(address: number): void;
  [exported: `_${string}`]: (...numbers: number[]) => unknown;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class Heap {
  constructor(private readonly runtime: Runtime) {}

  /** A view, which lasts until the next call into C. */
  bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return this.runtime.HEAPU8.subarray(address, address + size);
  }

  /** Likewise. */
  doubles(address: number, count: number): Float64Array<ArrayBuffer> {
    return this.runtime.HEAPF64.subarray(address / 8, address / 8 + count);
  }

  /** Likewise. */
  floats(address: number, count: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.runtime.HEAPU8.buffer, address, count);
  }

  text(address: number): string {
    return decoder.decode(this.bytes(address, this.runtime.HEAPU8.indexOf(0, address) - address));
  }

  textOrNull(address: number): string | null {
    return address === 0 ? null : this.text(address);
  }

  /** Frees the text. */
  takeText(address: number): string | null {
    const text = this.textOrNull(address);
    this.free(address);
    return text;
  }

  /** The caller frees it. A NUL would cut the text short in C, so it is replaced. */
  newText(text: string | null): number {
    if (text === null) return 0;
    const bytes = encoder.encode(`${text.replaceAll('\0', '\uFFFD')}\0`);
    const address = this.runtime._malloc(bytes.length);
    if (address === 0) throw new RangeError('There is not enough memory for this text.');
    this.runtime.HEAPU8.set(bytes, address);
    return address;
  }

  free(address: number): void {
    this.runtime._free(address);
  }
}
