// What the editor's tests share.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inflateSync } from 'node:zlib';
import { putFiles } from '../levels/store.js';
import { button, downloaded, expect, open, swipe, test } from '../support/index.js';

export { button };

/** The first starter level: a block at 0, 0 must go right, down and left. */
export const THREE_SIDES = '66b66b1c-3f35-4c6e-a903-e34af1b2d062';

export const grid = (page) => page.getByRole('application', { name: 'Canvas' });
export const title = (page) => page.locator('#editor-title');
export const verdict = (page) => page.locator('.editor-verdict');
export const remark = (page) => page.locator('.editor-remark');
export const bar = (page) => page.getByRole('group', { name: 'Selection' });
export const cursor = (page) => page.getByRole('img', { name: 'Cursor at' });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const note = (page) => page.locator('.note');

export async function edit(page, level) {
  await open(page, `levels/edit/${level}`);
  await expect(grid(page)).toBeFocused();
}

export async function expectDraftKept(page) {
  await expect(page.locator('.editor')).toHaveAttribute('data-draft', 'kept');
}

/** Gives the middle of any cell on the page, and the side of a cell, from where the cursor is. */
export async function survey(page) {
  const { name, box } = await cursor(page).evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    return { name: canvas.ariaLabel, box: canvas.getBoundingClientRect().toJSON() };
  });
  const [atX, atY] = name.match(/-?\d+/g).map(Number);
  const side = box.width / 1.25;
  const middle = ([x, y]) => [
    box.x + box.width / 2 + (x - atX) * side,
    box.y + box.height / 2 + (y - atY) * side,
  ];
  return { middle, side };
}

/** One finger, through the middles of these cells. */
export async function stroke(page, ...cells) {
  await swipe(page, cells.map((await survey(page)).middle));
}

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function chooseInMenu(page, name, how = 'click') {
  await button(page, 'Level Menu')[how]();
  await page.getByRole('menuitem', { name })[how]();
}

/** The level that `action` downloads, as a file for the command and as JSON. */
export async function exported(page, action = () => chooseInMenu(page, 'Export')) {
  const { name, bytes } = await downloaded(page, action);
  const path = test.info().outputPath('export.blevel');
  writeFileSync(path, bytes);
  return { name, path, level: JSON.parse(bytes) };
}

export function levelInLink(link) {
  return JSON.parse(inflateSync(Buffer.from(link.split('#level=1')[1], 'base64url')));
}

/** Such as "0,0 1,0", in order. */
export function tilesOf(level) {
  return level.board.Tiles.map((tile) => tile.position.join())
    .sort()
    .join(' ');
}

/** The board from its top left: "." is a tile, "b" a block, "p" a plate, and "/" parts the rows. */
export function sketchOf({ board: { Tiles, Plates, Blocks } }) {
  const range = (axis) => {
    const all = Tiles.map(({ position }) => position[axis]);
    const least = Math.min(...all);
    return Array.from({ length: Math.max(...all) - least + 1 }, (_, index) => least + index);
  };
  const has = (pieces, x, y) => pieces.some(({ position }) => position.join() === `${x},${y}`);
  const mark = (x, y) =>
    has(Blocks, x, y) ? 'b' : has(Plates, x, y) ? 'p' : has(Tiles, x, y) ? '.' : '#';
  return range(1)
    .map((y) =>
      range(0)
        .map((x) => mark(x, y))
        .join(''),
    )
    .join('/');
}

/** Of the draft, once it has caught up. */
export async function expectBoard(page, sketch) {
  const drafted = async () =>
    (await putFiles(page, {})).filter(([path]) => path.endsWith('.draft'));
  await expect
    .poll(async () => (await drafted()).map(([, text]) => sketchOf(JSON.parse(text))))
    .toEqual([sketch]);
}

export async function expectRoomForFingers(page) {
  const boxes = await page
    .locator('.editor button:visible')
    .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(10);
  for (const { width, height } of boxes) expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
}

/** Copies the browser's store to a folder, for the command's --store. */
export async function copyStore(page) {
  const files = await putFiles(page, {});
  const home = test.info().outputPath(randomUUID());
  for (const [path, text] of files) {
    mkdirSync(dirname(`${home}/${path}`), { recursive: true });
    writeFileSync(`${home}/${path}`, text);
  }
  const drafts = files.filter(([path]) => path.endsWith('.draft'));
  return { store: `${home}/store`, drafts: drafts.map(([, text]) => JSON.parse(text)) };
}

/** From now on the page's database refuses every write, or takes them again. */
export function setStorageFull(page, isFull) {
  return page.evaluate((refuses) => {
    window.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      if (refuses) throw new DOMException('Full', 'QuotaExceededError');
      return window.put.apply(this, args);
    };
  }, isFull);
}
