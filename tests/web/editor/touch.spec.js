import { swipeMoves } from '../play/playing.js';
import { expect, expectAccessible, phone, test } from '../support/index.js';
import * as E from './editor.js';

const { button, dialog, radio, stroke, title, verdict } = E;
const NAME = '<img src=x onerror=alert(1)>';

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

test('a level is drawn, tried, saved, exported and shared by touch', async ({ page, tessera }) => {
  await E.edit(page, 'new');
  await expect(verdict(page)).toHaveText('Drag on the grid to lay tiles');
  await expect(button(page, 'Playtest')).toBeDisabled();
  await E.expectRoomForFingers(page);

  await stroke(page, [-1, -1], [1, -1], [1, 1], [-1, 1]);
  await radio(page, 'Wildcard').tap();
  await radio(page, 'Plate').tap();
  await stroke(page, [-1, 1]);
  await radio(page, 'Green').tap();
  await radio(page, 'Block').tap();
  await stroke(page, [-1, -1]);
  await expect(verdict(page)).toHaveText('Solvable in 3 moves');
  await radio(page, 'Eraser').tap();
  await stroke(page, [1, 0]);
  await expect(verdict(page)).toHaveText('Can’t be solved');
  await button(page, 'Undo').tap();
  await E.chooseInMenu(page, 'Clear Board', 'tap');
  await expect(verdict(page)).toHaveText('Drag on the grid to lay tiles');
  await button(page, 'Undo').tap();
  await expect(verdict(page)).toHaveText('Solvable in 3 moves');
  await expectAccessible(page);

  await button(page, 'Playtest').tap();
  await swipeMoves(page, '0,0R 2,0D 2,2L');
  await expect(page.getByText('This sets the creator score').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep Editing').tap();

  await button(page, 'Save').tap();
  const naming = dialog(page, 'Name Your Level');
  await naming.getByLabel('Name').fill('   ');
  await button(naming, 'Save').tap();
  await expectAccessible(page);
  await naming.getByLabel('Name').fill(NAME);
  await naming.getByLabel('Creators').fill('Ann, Bo');
  await button(naming, 'Save').tap();
  await expect(E.note(page)).toHaveText(`Saved “${NAME}”`);
  await expect(title(page)).toHaveText(NAME);

  const { store, drafts } = await E.copyStore(page);
  expect(drafts).toEqual([]);
  const saved = JSON.parse(tessera('levels', 'show', NAME, '--store', store, '--json'));
  expect(saved).toMatchObject({
    creators: ['Ann', 'Bo'],
    'creator-score': { moves: 3, distance: 6 },
    state: 'unsolved',
  });
  const { name, path, level } = await E.exported(page, () => E.chooseInMenu(page, 'Export', 'tap'));
  expect(name).toMatch(/^[^<>]+\.blevel$/);
  expect(level.board.Plates).toMatchObject([{ position: [-1, 1], attributes: { color: -1 } }]);
  expect(level.board.Blocks).toMatchObject([{ position: [-1, -1], attributes: { color: 2 } }]);
  expect(JSON.parse(tessera('levels', 'show', path, '--json'))).toMatchObject({
    uuid: saved.uuid,
    fingerprint: saved.fingerprint,
  });
  expect(JSON.parse(tessera('solve', path, '--json')).moves).toBe(3);

  // A link carries the level as it stands, saved or not.
  await radio(page, 'Tile').tap();
  await stroke(page, [0, 0]);
  await E.chooseInMenu(page, 'Share as a Link', 'tap');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(E.tilesOf(E.levelInLink(link))).toContain(' 0,0 ');
  await button(page, 'Close').tap();

  await button(page, 'Back to Levels').tap();
  await button(dialog(page, 'Save Your Changes?'), 'Discard').tap();
  await expect(page).toHaveURL(/#\/levels(?!\/edit)/);
  await expect(E.grid(page)).toBeHidden();
  expect((await E.copyStore(page)).drafts).toEqual([]);
});

test('two fingers move and pinch the grid, and leave no mark', async ({ page }) => {
  await E.edit(page, E.THREE_SIDES);
  const session = await page.context().newCDPSession(page);
  // The touches carry their own times, so that a busy machine does not slow the fingers down.
  let timestamp = Date.now() / 1000;
  const send = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      timestamp: (timestamp += 0.02),
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const before = await E.survey(page);
  const [x, y] = before.middle([1, 1]);

  await send('touchStart', [x - 30, y + 10]);
  await send('touchMove', [x - 50, y]);
  await send('touchStart', [x - 50, y], [x + 50, y]);
  await send('touchMove', [x - 55, y + 30], [x + 95, y + 30]);
  await expect.poll(async () => (await E.survey(page)).side / before.side).toBeCloseTo(1.5, 1);
  // The finger that stays goes on moving the grid.
  await send('touchEnd', [x - 55, y + 30]);
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchMove',
    timestamp,
    touchPoints: [{ x: x + 95, y: y - 40, id: 1 }],
  });
  await send('touchEnd');
  const [nowX, nowY] = (await E.survey(page)).middle([1, 1]);
  expect(Math.hypot(nowX - (x + 20), nowY - (y - 40))).toBeLessThan(2);

  await button(page, 'Zoom to Fit').tap();
  expect((await E.survey(page)).side).toBeCloseTo(before.side, 0);
  await send('touchStart', before.middle([1, 1]));
  await send('touchCancel');
  await expect(title(page)).toHaveText('Three Sides');
  await expect(button(page, 'Undo')).toBeDisabled();

  // A stroke that was well under way outlives a stray touch, which adds nothing to it.
  await send('touchStart', before.middle([0, 3]));
  await send('touchMove', before.middle([2, 3]));
  timestamp += 0.35;
  await send('touchStart', before.middle([2, 3]), before.middle([1, 1]));
  await send('touchEnd');
  expect(E.tilesOf((await E.exported(page)).level)).toBe('0,0 0,2 0,3 1,0 1,2 1,3 2,0 2,1 2,2 2,3');
});
