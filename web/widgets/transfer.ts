// Files and text on their way into the page, and out of it.
import type { GivenFile } from '../bridge/files';
import { alert } from './dialogs';
import { make } from './dom';

/** Files are read whole, into a phone's memory. */
const MOST_MEBIBYTES = 256;

/** None after a message. */
async function read(files: [string, File][]): Promise<GivenFile[]> {
  try {
    if (files.reduce((sum, [, file]) => sum + file.size, 0) > MOST_MEBIBYTES * 2 ** 20)
      throw new Error(`This is more than the ${MOST_MEBIBYTES} MiB that a browser opens at once.`);
    const given: GivenFile[] = [];
    for (const [path, file] of files)
      given.push({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
    return given;
  } catch (error) {
    void alert('Could Not Open the File', (error as Error).message);
    return [];
  }
}

/** None if the user cancels. Any file may be chosen: phones grey out types that they don't know. */
export async function chooseFiles(what: 'file' | 'files' | 'folder'): Promise<GivenFile[]> {
  const input = make('input', { type: 'file', hidden: '' });
  input.multiple = what === 'files';
  input.webkitdirectory = what === 'folder';
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  return read([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
}

async function filesOf(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [string, File][] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return found;
    found.push(...(await Promise.all(some.map(filesOf))).flat());
  }
}

export async function droppedFiles(drop: DataTransfer): Promise<GivenFile[]> {
  const lists = [...drop.items].map(async (item): Promise<[string, File][]> => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesOf(entry) : file ? [[file.name, file]] : [];
  });
  return read((await Promise.all(lists)).flat());
}

export async function launchedFiles(handles: FileSystemFileHandle[]): Promise<GivenFile[]> {
  const files = await Promise.all(handles.map((handle) => handle.getFile()));
  return read(files.map((file) => [file.name, file]));
}

export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Call it straight from a click or a key, though the text may come later. False after a message, or
 * if what comes is null, which leaves the clipboard as it is.
 */
export async function copyText(text: string | Promise<string | null>): Promise<boolean> {
  try {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    else {
      const blob = text.then((given) => {
        if (given === null) throw new Error('There is nothing to copy.');
        return new Blob([given], { type: 'text/plain' });
      });
      blob.catch(() => undefined); // the write reports it
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    }
    return true;
  } catch {
    if ((await text) !== null)
      void alert('Could Not Copy', 'This browser does not let the page use the clipboard.');
    return false;
  }
}
