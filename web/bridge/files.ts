// Files in a module's memory: those that a user hands over, and those made for download.
import type { FileNode, FileSystem } from './heap';

const WORKING_FOLDER = '/files';

/** A file on its way in. Its path may have folders. */
export interface GivenFile {
  path: string;
  bytes: Uint8Array;
  /** When it was last changed, if that matters. */
  time?: number;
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

/** Gives its inode. The bytes must not change afterwards. */
export function writeFile(
  files: FileSystem,
  path: string,
  bytes: Uint8Array,
  time?: number,
): number {
  try {
    files.writeFile(path, bytes, { canOwn: true });
  } catch {
    files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    files.writeFile(path, bytes, { canOwn: true });
  }
  const { node } = files.lookupPath(path);
  node.timestamp = time ?? node.timestamp;
  return node.id;
}

/** Reads a file and removes it. */
export function takeFile(files: FileSystem, path: string): Uint8Array<ArrayBuffer> {
  const bytes = files.readFile(path);
  files.unlink(path);
  return bytes;
}

/**
 * The inode of every file in these folders of `top`, by its path from there. The library replaces
 * a file, and never edits one. This walks the nodes, since a stat() of each path is far slower.
 */
export function inodesUnder(
  files: FileSystem,
  top: string,
  folders: string[],
): Map<string, number> {
  const inodes = new Map<string, number>();
  const walk = (path: string, node: FileNode): void => {
    if (!files.isDir(node.mode)) inodes.set(path, node.id);
    else for (const name in node.contents) walk(`${path}/${name}`, node.contents[name] as FileNode);
  };
  for (const folder of folders)
    if (files.analyzePath(top + folder).exists) walk(folder, files.lookupPath(top + folder).node);
  return inodes;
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
  for (const { path, bytes, time } of given)
    writeFile(files, `${WORKING_FOLDER}/${path}`, bytes, time);
}
