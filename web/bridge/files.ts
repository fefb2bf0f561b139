// Files in a module's memory: those that a user hands over, and those made for download.
import type { FileSystem } from './heap';

const WORKING_FOLDER = '/files';

/** A file on its way in. Its path may have folders. */
export interface GivenFile {
  path: string;
  bytes: Uint8Array;
}

/**
 * Emscripten's rename() leaves a file that it replaces in its table of names. That holds on to its
 * memory, and brings the old version back once the new one is removed.
 */
export function mendRename(files: FileSystem): void {
  const { rename } = files;
  files.rename = (from, to) => {
    const replaced = files.analyzePath(to).object;
    rename(from, to);
    if (replaced && replaced !== files.analyzePath(to).object) files.destroyNode(replaced);
  };
}

export function writeFile(files: FileSystem, path: string, bytes: Uint8Array): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, bytes);
}

/** Reads a file and removes it. */
export function takeFile(files: FileSystem, path: string): Uint8Array<ArrayBuffer> {
  const bytes = files.readFile(path);
  files.unlink(path);
  return bytes;
}

/** Every file under a folder, with its inode. The library replaces a file, and never edits one. */
export function* filesUnder(files: FileSystem, folder: string): Generator<[string, number]> {
  if (!files.analyzePath(folder).exists) return;
  for (const name of files.readdir(folder).filter((each) => each !== '.' && each !== '..')) {
    const path = `${folder}/${name}`;
    const { mode, ino } = files.stat(path);
    if (files.isDir(mode)) yield* filesUnder(files, path);
    else yield [path, ino];
  }
}

/**
 * Puts files in the working folder, in place of those given before. C opens each by its own path,
 * so a message names it as the user knows it.
 */
export function giveFiles(files: FileSystem, given: GivenFile[]): void {
  const empty = (folder: string): void => {
    for (const name of files.readdir(folder).filter((each) => each !== '.' && each !== '..')) {
      const path = `${folder}/${name}`;
      if (files.isDir(files.stat(path).mode)) {
        empty(path);
        files.rmdir(path);
      } else files.unlink(path);
    }
  };
  empty(WORKING_FOLDER);
  for (const { path, bytes } of given) writeFile(files, `${WORKING_FOLDER}/${path}`, bytes);
}
