// What the tests of this folder do on the pages, and how they look behind them.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { card, fromMenu } from '../levels/controls.js';
import { levelFile, uuidOf } from '../levels/store.js';
import { field, tally } from '../spinner/screen.js';
import { button, chooseFiles, downloaded, expect, test } from '../support/index.js';

export const notice = (page) => page.locator('#storage-notice');
export const wheelsButton = (page) => page.locator('.spinner-saved');
export const dialog = (page, name) => page.getByRole('dialog', { name });

export async function typeList(page, ...labels) {
  await field(page).fill(labels.join('\n'));
  await expect(tally(page)).toHaveText(`${labels.length} entries`);
}

/** Stops short of the key that saves it. */
export async function nameWheel(page, name) {
  await button(page, 'Save').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
}

export async function saveWheel(page, name) {
  await nameWheel(page, name);
  await page.keyboard.press('Enter');
}

export async function savedWheels(page) {
  await wheelsButton(page).click();
  const titles = await dialog(page, 'Saved Wheels').locator('[dir=auto]').allTextContents();
  await page.keyboard.press('Escape');
  return titles.slice(1);
}

export async function arrange(page, level) {
  await card(page, level).click();
  await page.keyboard.press('3');
  await card(page, level).click();
}

export function loadBackup(page, file, how = 'click') {
  return chooseFiles(page, () => fromMenu(page, 'Main Menu', 'Load a Backup', how), file);
}

/** Gives the path of the file. */
export async function downloadBackup(
  page,
  action = () => fromMenu(page, 'Main Menu', 'Download Everything'),
) {
  const { name, bytes } = await downloaded(page, action);
  const path = test.info().outputPath(name);
  writeFileSync(path, bytes);
  return path;
}

/** Node 18 has it only in the trailer of a gzip. */
const crc32 = (bytes) => gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE();

/** A backup of texts by their paths, made without Tessera. */
export function backupOf(members, marker = '{"format": 1}') {
  const numbers = (...pairs) =>
    Buffer.concat(pairs.map(([size, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, size)));
  const body = [];
  const directory = [];
  let offset = 0;
  for (const [path, text] of Object.entries({ 'tessera-backup.json': marker, ...members })) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(text)];
    const sizes = [crc32(bytes), bytes.length, bytes.length, name.length].map((each) => [4, each]);
    const header = numbers([2, 20], [4, 0], [4, 0], ...sizes);
    body.push(Buffer.from('PK\x03\x04'), header, name, bytes);
    directory.push(Buffer.from('PK\x01\x02\x14\0'), header, Buffer.alloc(10));
    directory.push(numbers([4, offset]), name);
    offset += 4 + header.length + name.length + bytes.length;
  }
  const count = [2, body.length / 4];
  const listing = Buffer.concat(directory);
  const end = numbers([4, 0], count, count, [4, listing.length], [4, offset], [2, 0]);
  const buffer = Buffer.concat([...body, listing, Buffer.from('PK\x05\x06'), end]);
  return { name: 'made.tessera-backup', mimeType: 'application/zip', buffer };
}

/** The members for that many levels, sixteen to a page. */
export function manyLevels(count) {
  const names = Array.from({ length: count }, (_, n) => `${uuidOf(n + 1)}.level`);
  const files = names.map((name, n) => [
    `store/levels/${name}`,
    levelFile(n + 1, `L${n + 1}`).buffer,
  ]);
  return { ...Object.fromEntries(files), 'store/sequence.json': JSON.stringify(names) };
}

/** Holds the store's lock, as a busy tab would. Returns what lets it go. */
export async function holdStore(page) {
  await page.evaluate(
    () =>
      new Promise((held) => {
        const opening = indexedDB.open('tessera');
        opening.onsuccess = () => {
          const store = opening.result.transaction('files', 'readwrite').objectStore('files');
          const hold = () => (store.count().onsuccess = () => window.isLetGo || held(hold()));
          hold();
        };
      }),
  );
  return () => page.evaluate(() => (window.isLetGo = true));
}

/** Leaves the site no room beyond what it has. Returns what gives it room again. */
export async function fillStorage(page) {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => session.send('Storage.overrideQuotaForOrigin', { origin });
}

/** Whether closing the tab brings a warning, after which it stays open. */
export async function warnsOnClosing(page) {
  const outcome = Promise.race([
    page.waitForEvent('dialog').then((warning) => warning.dismiss().then(() => true)),
    page.waitForEvent('close').then(() => false),
  ]);
  outcome.catch(() => undefined);
  await page.close({ runBeforeUnload: true });
  return outcome;
}
