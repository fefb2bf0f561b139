import { putFiles, uuidOf } from '../levels/store.js';
import { announcements, expect, expectAccessible, open, phone, test } from '../support/index.js';
import * as E from './editor.js';

const { button, radio, remark, stroke, verdict } = E;

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

// The way round takes 3 moves and 11 cells, and the stairs take 5 moves and 5 cells.
const ROWS = ['b.....', '..###.', '#..##.', '##p...'];

function levelFrom(rows, score) {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, position: [x, y] })));
  const marked = (marks) =>
    cells.filter(({ mark }) => marks.includes(mark)).map(({ position }) => ({ position }));
  const board = { Tiles: marked('.bp'), Plates: marked('p'), Blocks: marked('b') };
  return { board, info: { uuid: uuidOf(1), name: 'Two Ways', 'creator-score': score } };
}

test('the proved best replaces an impossible claim, and passes the check', async ({
  page,
  tessera,
}) => {
  await open(page, 'levels');
  const level = levelFrom(ROWS, { moves: 1, distance: 1 });
  await putFiles(page, { [`levels/${uuidOf(1)}.level`]: JSON.stringify(level) });
  await E.edit(page, uuidOf(1));
  const takeBest = button(page, 'Use as Creator Score');
  await expect(takeBest).toBeVisible();
  await E.expectRoomForFingers(page);
  await takeBest.tap();
  await expect(E.note(page)).toHaveText('The creator score is 3 moves, distance 5');
  await expect(takeBest).toBeHidden();
  const { path } = await E.exported(page, () => E.chooseInMenu(page, 'Export', 'tap'));
  tessera('levels', 'import', path, '--store', 'checked');
  expect(
    JSON.parse(tessera('levels', 'show', 'Two Ways', '--store', 'checked', '--json')),
  ).toMatchObject({ 'creator-score': { moves: 3, distance: 5 } });
  tessera('levels', 'check', '--solve', '--store', 'checked'); // throws unless it passes
});

test('a spare block is pointed out until it goes', async ({ page }) => {
  await E.edit(page, E.THREE_SIDES);
  const room = await E.grid(page).boundingBox();
  await radio(page, 'Hollow').tap();
  await stroke(page, [1, -1]);
  await expect(remark(page)).toHaveText('The marked block is spare: 3 moves without it too');
  await expect(verdict(page)).toHaveText('Solvable in 3 moves');
  await expect(announcements(page)).toContainText('without the hollow block at column 2, row 1');
  expect(await E.grid(page).boundingBox()).toEqual(room);
  await expectAccessible(page);

  await radio(page, 'Eraser').tap();
  await stroke(page, [1, -1]);
  await expect(remark(page)).toBeHidden();
  await expect(button(page, 'Use as Creator Score')).toBeVisible();
  await E.press(page, 'b');
  await expect(E.note(page)).toHaveText('The creator score is 3 moves, distance 6');
});
