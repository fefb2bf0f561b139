// Keeps folders of a module's files in IndexedDB, byte for byte as the desktop has them.
//
// A change is one transaction: it takes in what other tabs have saved, runs the library, and saves
// what that wrote. The browser runs such transactions one at a time, which is the store's lock.
import { beginChange, commit, type Folder, openDatabase, type Saved, savedSince } from './database';
import { inodesUnder, writeFile } from './files';
import type { FileSystem } from './heap';

export type { Folder };

export interface Outcome<Result> {
  result: Result;
  /** Why what was written is only in memory. The next change tries it again. */
  fault: Error | null;
  /** Why what is saved could not be read, if nothing waits to be written. */
  readFault?: Error | null;
  /** Whether another tab, or a worker, had changed something. */
  tookIn: boolean;
  /** Whether that has taken the place of something that was only in memory. */
  gaveWay: boolean;
  /** What has now been saved. */
  saved: Saved[];
}

/** What the database has of a file, and the inode that holds the same here. */
interface Known {
  inode: number | undefined;
  revision: number;
  time: number;
}

const HOME = '/tessera/';

export class Disk {
  private database: IDBDatabase | null = null;
  private readonly revisions = new Map<Folder, number>();
  private readonly known = new Map<string, Known>();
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

  /** What is only in memory, once the changes under way are over. */
  async unsaved(): Promise<Saved[]> {
    await this.queue;
    return [...this.changes().keys()];
  }

  private async transact<Result>(work: () => Result): Promise<Outcome<Result>> {
    const news = { tookIn: false, gaveWay: false };
    let store: IDBObjectStore | null = null;
    let fault: Error | null = null;
    try {
      // Safari drops the connection of a tab in the background, and says so only when it is used.
      const wasOpen = this.database !== null;
      store = await this.begin(news).catch((error: unknown) => {
        if (wasOpen) return this.begin(news);
        throw error;
      });
    } catch (error) {
      fault = error as Error;
    }
    const result = work();
    const changes = this.isDirty ? this.changes() : new Map<Saved, number | undefined>();
    this.isDirty = false;
    if (changes.size === 0) return { ...news, result, fault: null, readFault: fault, saved: [] };
    try {
      if (store) await this.save(store, changes);
    } catch (error) {
      fault = error as Error;
    }
    if (fault) this.isDirty = true;
    return { ...news, result, fault, saved: fault ? [] : [...changes.keys()] };
  }

  /** A new connection reads everything, since the user may have cleared the site's data. */
  private async begin(news: { tookIn: boolean; gaveWay: boolean }): Promise<IDBObjectStore> {
    const isNew = !this.database;
    try {
      const store = beginChange(this.database ?? (await this.connect()));
      if (isNew) this.revisions.clear();
      const missing = new Set(isNew ? this.known.keys() : []);
      for (const folder of this.folders) {
        const newer = await savedSince(store, folder, this.revisions.get(folder) ?? 0);
        const inodes = newer.length > 0 ? this.inodes() : null;
        for (const saved of newer) {
          missing.delete(saved.path);
          this.revisions.set(folder, saved.revision);
          const known = this.known.get(saved.path);
          if (known?.revision === saved.revision && known.time === saved.time) continue;
          const inode = inodes?.get(saved.path);
          news.gaveWay ||= inode !== known?.inode && !this.holds(saved, inode);
          news.tookIn = true;
          this.place(saved, inode);
        }
      }
      missing.forEach((path) => this.known.delete(path));
      return store;
    } catch (error) {
      this.disconnect();
      throw error;
    }
  }

  private async connect(): Promise<IDBDatabase> {
    const database = await openDatabase();
    database.onclose = database.onversionchange = () =>
      this.database === database && this.disconnect();
    return (this.database = database);
  }

  private disconnect(): void {
    this.database?.close();
    this.database = null;
  }

  private holds({ path, bytes }: Saved, inode: number | undefined): boolean {
    if (inode === undefined || !bytes) return inode === undefined && !bytes;
    const own = this.files.readFile(HOME + path);
    return own.length === bytes.length && own.every((byte, at) => byte === bytes[at]);
  }

  /** What the user was told is saved wins over what they were told is not. */
  private place({ path, bytes, revision, time }: Saved, oldInode: number | undefined): void {
    if (oldInode !== undefined) this.files.unlink(HOME + path);
    const inode = bytes ? writeFile(this.files, HOME + path, bytes, time) : undefined;
    this.known.set(path, { inode, revision, time });
  }

  private inodes(): Map<string, number> {
    return inodesUnder(this.files, HOME, this.folders);
  }

  private record(path: string, inode: number | undefined): Saved {
    const folder = path.slice(0, path.indexOf('/')) as Folder;
    const revision = (this.revisions.get(folder) ?? 0) + 1;
    if (inode === undefined) return { path, folder, revision, bytes: null, time: Date.now() };
    const time = this.files.stat(HOME + path).ctime.getTime();
    return { path, folder, revision, bytes: this.files.readFile(HOME + path), time };
  }

  /** Each file that differs from what is saved, with its inode unless it is gone. */
  private changes(): Map<Saved, number | undefined> {
    const inodes = this.inodes();
    const changes = new Map<Saved, number | undefined>();
    const moved = new Set<number>();
    for (const [path, { inode }] of this.known) {
      if (inode === undefined || inodes.has(path)) continue;
      changes.set(this.record(path, undefined), undefined);
      moved.add(inode);
    }
    for (const [path, inode] of inodes) {
      if (inode === this.known.get(path)?.inode) continue;
      // The trash is listed by when files came into it, which Emscripten's rename() does not note.
      if (moved.has(inode)) this.files.utime(HOME + path, Date.now(), Date.now());
      changes.set(this.record(path, inode), inode);
    }
    return changes;
  }

  private async save(
    store: IDBObjectStore,
    changes: Map<Saved, number | undefined>,
  ): Promise<void> {
    await commit(store, [...changes.keys()]);
    const folders = new Set<Folder>();
    for (const [{ path, folder, revision, time }, inode] of changes) {
      this.known.set(path, { inode, revision, time });
      this.revisions.set(folder, revision);
      folders.add(folder);
    }
    this.news.postMessage([...folders]);
  }
}
