// Keeps folders of a module's files in IndexedDB, byte for byte as the desktop has them.
//
// A change is one transaction: it takes in what other tabs have saved, runs the library, and saves
// what that wrote. The browser runs such transactions one at a time, which is the store's lock.
import { filesUnder, writeFile } from './files';
import type { FileSystem } from './heap';

export type Folder = 'wheels' | 'store';

interface Saved {
  /** Under the home folder. */
  path: string;
  folder: Folder;
  /** Of its folder, when it was last changed. */
  revision: number;
  /** Null once it is removed, so that other tabs hear of that. */
  bytes: Uint8Array | null;
  time: number;
}

export interface Outcome<Result> {
  result: Result;
  /** Why what was written is only in memory. The next change tries it again. */
  fault: Error | null;
  /** Whether another tab, or a worker, had changed something. */
  tookIn: boolean;
}

const HOME = '/tessera/';

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The storage failed.'));
  });
}

function finished(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('The storage failed.'));
  });
}

export class Disk {
  private database: IDBDatabase | null = null;
  private readonly revisions = new Map<Folder, number>();
  /** The inode of each file that is known to be saved. */
  private readonly inodes = new Map<string, number>();
  private readonly news = new BroadcastChannel('tessera-disk');
  private queue: Promise<unknown> = Promise.resolve();
  private isDirty = false;

  /** `onNews` is called when these folders have been changed from elsewhere. */
  constructor(
    private readonly files: FileSystem,
    private readonly folders: Folder[],
    onNews?: () => void,
  ) {
    this.news.onmessage = ({ data }: MessageEvent<Folder[]>) => {
      if (data.some((folder) => folders.includes(folder))) onNews?.();
    };
  }

  /** The library has written a file, perhaps in these folders. */
  touch(): void {
    this.isDirty = true;
  }

  /** Runs `work` once, whatever becomes of the storage. Changes keep their order. */
  change<Result>(work: () => Result): Promise<Outcome<Result>> {
    const outcome = this.queue.then(() => this.transact(work));
    this.queue = outcome.catch(() => undefined);
    return outcome;
  }

  private async open(): Promise<IDBDatabase> {
    if (this.database) return this.database;
    const request = indexedDB.open('tessera', 1);
    request.onupgradeneeded = () =>
      request.result
        .createObjectStore('files', { keyPath: 'path' })
        .createIndex('changes', ['folder', 'revision']);
    const database = await settled(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = null;
    };
    return (this.database = database);
  }

  private async transact<Result>(work: () => Result): Promise<Outcome<Result>> {
    let store: IDBObjectStore | null = null;
    let fault: Error | null = null;
    let tookIn = false;
    try {
      const transaction = (await this.open()).transaction('files', 'readwrite', {
        durability: 'strict',
      });
      tookIn = await this.takeIn(transaction.objectStore('files'));
      store = transaction.objectStore('files');
    } catch (error) {
      fault = error as Error;
    }
    const result = work();
    const changes = this.isDirty ? this.changes() : new Map<string, number | null>();
    this.isDirty = false;
    if (changes.size === 0) return { result, fault: null, tookIn };
    try {
      if (store) await this.save(store, changes);
    } catch (error) {
      fault = error as Error;
    }
    if (fault) this.isDirty = true;
    return { result, fault, tookIn };
  }

  private async takeIn(store: IDBObjectStore): Promise<boolean> {
    let tookIn = false;
    for (const folder of this.folders) {
      const newer = IDBKeyRange.bound(
        [folder, this.revisions.get(folder) ?? 0],
        [folder, Infinity],
        true,
      );
      for (const saved of await settled(
        store.index('changes').getAll(newer) as IDBRequest<Saved[]>,
      )) {
        this.place(saved);
        this.revisions.set(folder, saved.revision);
        tookIn = true;
      }
    }
    return tookIn;
  }

  private place({ path, bytes, time }: Saved): void {
    const file = HOME + path;
    const exists = this.files.analyzePath(file).exists;
    const isUnsaved = exists && this.files.stat(file).ino !== this.inodes.get(path);
    if (isUnsaved) return;
    if (exists) this.files.unlink(file);
    this.inodes.delete(path);
    if (!bytes) return;
    writeFile(this.files, file, bytes);
    this.files.utime(file, time, time);
    this.inodes.set(path, this.files.stat(file).ino);
  }

  /** The inode of each file that differs from what is saved, or null where it is gone. */
  private changes(): Map<string, number | null> {
    const changes = new Map<string, number | null>(
      [...this.inodes.keys()].map((path) => [path, null]),
    );
    for (const folder of this.folders) {
      for (const [file, inode] of filesUnder(this.files, HOME + folder)) {
        const path = file.slice(HOME.length);
        if (this.inodes.get(path) === inode) changes.delete(path);
        else changes.set(path, inode);
      }
    }
    return changes;
  }

  private async save(store: IDBObjectStore, changes: Map<string, number | null>): Promise<void> {
    const revisions = new Map<Folder, number>();
    for (const [path, inode] of changes) {
      const folder = path.slice(0, path.indexOf('/')) as Folder;
      const revision = (this.revisions.get(folder) ?? 0) + 1;
      const bytes = inode === null ? null : this.files.readFile(HOME + path);
      const time = inode === null ? 0 : this.files.stat(HOME + path).ctime.getTime();
      store.put({ path, folder, revision, bytes, time } satisfies Saved);
      revisions.set(folder, revision);
    }
    await finished(store.transaction);
    for (const [path, inode] of changes) {
      if (inode === null) this.inodes.delete(path);
      else this.inodes.set(path, inode);
    }
    revisions.forEach((revision, folder) => this.revisions.set(folder, revision));
    this.news.postMessage([...revisions.keys()]);
  }
}
