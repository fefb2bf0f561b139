import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  ROOT,
  button,
  desktop,
  dropFiles,
  expect,
  expectAccessible,
  inWorkers,
  open,
  test,
} from '../support/index.js';
import { card, dialog, importFolder, notes, openLevels } from './controls.js';
import { levelFile, listStore, namesInStore, uuidOf } from './store.js';
import { Studio } from './studio.js';

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

const BLOCKADE = resolve(ROOT, process.env.TESSERA_SHARED ?? '../shared', 'blockade');

/** A real drop of something on the disk, which is the only way to drop a folder. */
async function dropPath(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

/** As inWorkers(), in place of any earlier script. */
async function beforeWorkers(page, script) {
  await page.context().unrouteAll();
  await inWorkers(page.context(), script);
}

test('Blockade’s folders come in as they do for the command', async ({ page, tessera }) => {
  test.skip(!existsSync(BLOCKADE), `${BLOCKADE} is missing; set TESSERA_SHARED`);
  const folders = ['numbered-2016', 'named-2017'].map((name) => resolve(BLOCKADE, name));
  await open(page, 'levels');
  await importFolder(page, folders[0]);
  await button(page, 'With Wins').click();
  await expect(dialog(page, 'Import Finished')).toContainText('23 added');
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(card(page, 'Level 49:')).toBeFocused();
  await dropPath(page, folders[1]);
  await expect(page.getByRole('list', { name: 'Report' })).toContainText('phase-shift.json');

  for (const folder of folders) tessera('levels', 'import', folder);
  expect(await listStore(page, tessera)).toEqual(JSON.parse(tessera('levels', 'list', '--json')));
});

test('a folder’s wins come in only if the user says so', async ({ page, tessera }) => {
  const studio = new Studio(tessera);
  studio.addPage(1, 'Harbour', { 1: 'Quay' });
  tessera('play', '1', '--moves', '0,0R', '--store', studio.folder);
  await open(page, 'levels');
  for (const [answer, state] of [
    ['Levels Only', 'Unsolved'],
    ['With Wins', 'Solved'],
  ]) {
    await importFolder(page, studio.folder);
    await button(page, answer).click();
    await button(page, 'Close').click();
    await expect(card(page, `Level 49: Quay, ${state}`)).toBeVisible();
  }
});

test('conflicts are the user’s to settle, and bad files are named', async ({ page, tessera }) => {
  const junk = { name: '<b>list.txt', mimeType: 'text/plain', buffer: Buffer.from('eggs') };
  const mine = async () => (await namesInStore(page, tessera)).at(-1);
  await open(page, 'levels');
  await dropFiles(page, [junk]);
  await expect(dialog(page, 'Could Not Open the Level')).toContainText('<b>list.txt: ');
  await button(page, 'Close').click();

  await dropFiles(page, [levelFile(1, 'First')]);
  await expect(page).toHaveURL(new RegExp(`#/levels/play/${uuidOf(1)}$`));
  await expect(notes(page)).toHaveText('“First” has joined My Levels');
  await dropFiles(page, [levelFile(1, 'Second')]);
  await button(page, 'Replace').click();
  await expect(page.getByRole('heading', { name: 'Second' })).toBeVisible();
  expect(await mine()).toEqual(['Second']);

  await dropFiles(page, [levelFile(2, 'Another'), levelFile(1, 'Third', 4), junk]);
  const report = dialog(page, 'Replace or Keep Both?').getByRole('listitem');
  await expect(report).toHaveText([/^⚠ <b>list.txt/, /^⚠ level-1/, /^level-2/]);
  await button(page, 'Keep Both').click();
  await expect(dialog(page, 'Import Finished')).toContainText('1 kept beside yours');
  await button(page, 'Close').click();
  await expect(card(page, 'Third')).toBeVisible();
  expect(await mine()).toEqual(['Another', 'Second', 'Third']);
});

test('an import that is stopped, or can’t be stored, says so and leaves nothing', async ({
  page,
  tessera,
}) => {
  const files = [levelFile(1, 'One'), levelFile(2, 'Two')];
  await open(page, 'levels');
  const before = await listStore(page, tessera);

  await beforeWorkers(page, () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (file) {
      put.call(this, file);
      const stayOpen = () => (this.count().onsuccess = stayOpen);
      stayOpen();
    };
  });
  await openLevels(page, files);
  await expect(dialog(page, 'Importing Levels')).toContainText(/\d of 2 files/);
  await expectAccessible(page);
  await button(page, 'Stop').click();
  await expect(notes(page)).toHaveText('Stopped. Import again to finish.');

  await beforeWorkers(page, () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await openLevels(page, files);
  await expect(dialog(page, 'Could Not Import')).toContainText('storage is full. Nothing was');
  await button(page, 'Close').click();

  await beforeWorkers(page, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await openLevels(page, files);
  await expect(dialog(page, 'Could Not Import')).toContainText('does not let the page store');
  expect(await listStore(page, tessera)).toEqual(before);
});
