// Levels for the tests of this folder, and ways to play them.
import { deflateSync } from 'node:zlib';
import { putFiles, uuidOf } from '../levels/store.js';
import { button, expect, open, swipe } from '../support/index.js';

export const THREE_SIDES = '66b66b1c-3f35-4c6e-a903-e34af1b2d062';
export const DOORSTOP = '47348971-caf6-44a1-a37b-c6186c52af65';

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** A level's file. In its rows, # is wall, A a block, a a plate and H a hollow block. */
export function levelOf(rows, info = {}) {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, position: [x, y] })));
  const pieces = (marks, kind = 'Standard') =>
    cells
      .filter(({ mark }) => marks.includes(mark))
      .map(({ position }) => ({ class: kind, position }));
  const Blocks = [...pieces('A'), ...pieces('H', 'Hollow')];
  return { format: 1, info, board: { Tiles: pieces('.aAH'), Plates: pieces('a'), Blocks } };
}

/** The link to a level, made without Tessera. */
export function linkTo(level) {
  const bytes = deflateSync(JSON.stringify(level));
  const padded = Buffer.concat([bytes, Buffer.alloc(3 - (bytes.length % 3))]);
  return `./#level=1${padded.toString('base64url')}`;
}

/** Gives the store these pages, by title, and plays the first level. Each is a lane's `info`. */
export async function openPages(page, pages) {
  const files = {};
  const addLevel = (info) => {
    const uuid = uuidOf(Object.keys(files).length + 1);
    const level = levelOf(['A.a'], { uuid, name: 'Lane', ...info });
    files[`levels/${uuid}.level`] = JSON.stringify(level);
    return `${uuid}.level`;
  };
  const levels = Object.values(pages).map((infos) => infos.map(addLevel));
  const titles = Object.fromEntries(Object.keys(pages).map((title, at) => [at + 1, { title }]));
  files['sequence.json'] = JSON.stringify({ format: 1, levels, 'page-info': titles });
  await open(page, `levels/play/${THREE_SIDES}`);
  await expect(button(page, 'Hint')).toBeVisible();
  await putFiles(page, files);
  await open(page, `levels/play/${uuidOf(1)}`);
}

/** A room with pillars, and a block in two of its corners. */
export function hall(side) {
  const mark = (x, y) => {
    if (x === y && (x === 0 || x === side - 1)) return x === 0 ? 'A' : 'H';
    if (x === 0 && y === side - 1) return 'a';
    return x % 6 === 3 && y % 6 === 3 ? '#' : '.';
  };
  const count = [...Array(side).keys()];
  return levelOf(
    count.map((y) => count.map((x) => mark(x, y)).join('')),
    { name: 'Great Hall' },
  );
}

/** Far more positions than any budget holds. */
export const HOPELESSLY_HARD = levelOf(
  [
    'AAAA.....#...',
    'AAA..#.......',
    'HH......a..#.',
    '...a.........',
    '.#....a...a..',
    '.........#...',
    '..a..#.......',
    '.......a...a.',
    '....#.......H',
  ],
  { name: 'Crowd' },
);

export function figure(page, name) {
  return page.getByRole('img', { name, exact: true });
}

export function board(page) {
  return page.getByRole('application', { name: 'Board' });
}

/** Columns and rows count from 0 here, as in a written move. */
export function blockAt(page, x, y) {
  return board(page).getByRole('button', { name: new RegExp(`at column ${x + 1}, row ${y + 1}$`) });
}

export async function centreOf(locator) {
  await expect(locator).toBeVisible();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export function swipeFrom(page, [x, y], letter) {
  const [across, down] = STEPS[letter];
  return swipe(
    page,
    [0, 20, 45].map((far) => [x + across * far, y + down * far]),
  );
}

/** Makes written moves such as "0,0R 2,0D". */
export async function swipeMoves(page, moves) {
  for (const [, x, y, letter] of moves.matchAll(/(\d+),(\d+)(\w)/g))
    await swipeFrom(page, await centreOf(blockAt(page, Number(x), Number(y))), letter);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Keeps the storage busy, as a slow disk or another tab would, until `window.isHeld` is false. */
export function holdStorage() {
  return new Promise((resolve) => {
    indexedDB.open('tessera').onsuccess = ({ target }) => {
      const files = target.result.transaction('files', 'readwrite').objectStore('files');
      const hold = () => window.isHeld && (files.get('').onsuccess = hold);
      window.isHeld = true;
      resolve(void hold());
    };
  });
}
