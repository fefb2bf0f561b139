// The layout of the user's files in IndexedDB. It is a stored format: every later release opens it.

export type Folder = 'wheels' | 'raffles' | 'store';

export interface Saved {
  /** Under the home folder. */
  path: string;
  folder: Folder;
  /** Of its folder, when it was last changed. */
  revision: number;
  /** Null once it is removed, so that other tabs hear of that. */
  bytes: Uint8Array | null;
  time: number;
}

function settled<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The storage failed.'));
  });
}

export function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open('tessera', 1);
  request.onupgradeneeded = () =>
    request.result
      .createObjectStore('files', { keyPath: 'path' })
      .createIndex('changes', ['folder', 'revision']);
  return settled(request);
}

/** The browser runs one such transaction at a time, across all tabs and workers. */
export function beginChange(database: IDBDatabase): IDBObjectStore {
  return database.transaction('files', 'readwrite', { durability: 'strict' }).objectStore('files');
}

/** Oldest first. */
export function savedSince(
  store: IDBObjectStore,
  folder: Folder,
  revision: number,
): Promise<Saved[]> {
  const newer = IDBKeyRange.bound([folder, revision], [folder, Infinity], true);
  return settled(store.index('changes').getAll(newer) as IDBRequest<Saved[]>);
}

/** Ends the transaction, once all of the files are on the disk or none is. */
export function commit(store: IDBObjectStore, files: Saved[]): Promise<void> {
  const { transaction } = store;
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('The storage failed.'));
    try {
      for (const file of files) store.put(file);
    } catch (error) {
      reject(error as Error);
      transaction.abort();
    }
  });
}

export async function readAllSaved(): Promise<Saved[]> {
  const database = await openDatabase();
  try {
    const store = database.transaction('files').objectStore('files');
    return await settled(store.getAll() as IDBRequest<Saved[]>);
  } finally {
    database.close();
  }
}
