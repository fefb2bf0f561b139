// The browser's store, reached behind the page's back, and level files to put in it.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from '../support/index.js';

export function uuidOf(number) {
  return `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
}

/** One row of tiles. */
export function levelFile(number, name, length = 3) {
  const at = (x) => ({ position: [x, 0] });
  const Tiles = Array.from({ length }, (_, x) => at(x));
  const level = {
    board: { Tiles, Plates: [at(length - 1)], Blocks: [at(0)] },
    info: { uuid: uuidOf(number), name, creators: ['Zoë'] },
  };
  const buffer = Buffer.from(JSON.stringify(level));
  return { name: `level-${number}.blevel`, mimeType: 'application/json', buffer };
}

/** The text of each file, by its path under the folder. */
export function readFolder(folder, under = '') {
  return Object.assign(
    {},
    ...readdirSync(join(folder, under)).map((name) => {
      const path = join(under, name);
      return statSync(join(folder, path)).isDirectory()
        ? readFolder(folder, path)
        : { [path]: readFileSync(join(folder, path), 'utf8') };
    }),
  );
}

/** Saves files as another tab would, once the page has made its store, and gives all that it has. */
export function putFiles(page, files) {
  return page.evaluate(async (given) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('tessera'));
    const store = database.transaction('files', 'readwrite').objectStore('files');
    const before = await done(store.getAll());
    const revision = before.reduce((most, file) => Math.max(most, file.revision), 0) + 1;
    for (const [path, text] of Object.entries(given)) {
      const bytes = new TextEncoder().encode(text);
      store.put({ path: `store/${path}`, folder: 'store', revision, bytes, time: Date.now() });
    }
    const saved = await done(store.getAll());
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
    if (Object.keys(given).length > 0) new BroadcastChannel('tessera-disk').postMessage(['store']);
    return saved
      .filter(({ bytes }) => bytes)
      .map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]);
  }, files);
}

/** What the native command lists in a copy of the browser's store. */
export async function listStore(page, tessera) {
  const folder = test.info().outputPath('copy');
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of await putFiles(page, {})) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return JSON.parse(tessera('levels', 'list', '--json', '--store', join(folder, 'store')));
}

/** The title of each page. */
export async function titlesInStore(page, tessera) {
  return (await listStore(page, tessera)).titles;
}

/** The names on each page, and last those in My Levels. */
export async function namesInStore(page, tessera) {
  const { pages, unlisted } = await listStore(page, tessera);
  return [...pages, unlisted].map((levels) => levels.map(({ name }) => name));
}
