import {
  announcements,
  button,
  desktop,
  expect,
  expectAccessible,
  open,
  phone,
  tabTo,
  test,
} from '../support/index.js';
import {
  blockAt,
  board,
  centreOf,
  DOORSTOP,
  figure,
  hall,
  holdStorage,
  linkTo,
  press,
  swipeFrom,
  swipeMoves,
  THREE_SIDES,
} from './playing.js';

/** Whether the pieces' canvas is blue a little inside the corner of a block. */
async function isBlue(page, block) {
  const { x, y, width } = await block.boundingBox();
  return page.locator('.play-pieces').evaluate(
    (canvas, [left, top]) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      const at = [(left - box.x) * scale, (top - box.y) * scale];
      const [red, , blue] = canvas.getContext('2d').getImageData(...at, 1, 1).data;
      return blue > red + 80;
    },
    [x + width / 4, y + width / 4],
  );
}

/** How many of the pieces' pixels differ much in opacity from a picture that is drawn afresh. */
function countLeftovers(page) {
  return page.locator('.play-pieces').evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame); // for a drawing that is due
    const read = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const kept = read();
    canvas.dispatchEvent(new Event('contextrestored'));
    return read().filter((alpha, at) => at % 4 === 3 && Math.abs(alpha - kept[at]) > 96).length;
  });
}

test.describe('on a phone', () => {
  test.use(phone);

  test('a level is swiped, reloaded, won, saved and left for the next', async ({
    page,
    tessera,
  }) => {
    const { solution, moves, distance } = JSON.parse(tessera('solve', '3', '--json'));
    const steps = solution.split(' ');
    await open(page, `levels/play/${DOORSTOP}`);
    await swipeMoves(page, steps.slice(0, 2).join(' '));
    await button(page, 'Undo').tap();
    await expect(figure(page, 'Moves: 1')).toBeVisible();
    await button(page, 'Redo').tap();
    await expect(button(page, /^Arrow/).first()).toBeVisible();
    expect(await countLeftovers(page)).toBe(0);
    await page.reload();
    await expect(figure(page, 'Moves: 2')).toBeVisible();
    await expectAccessible(page);

    await page.evaluate(holdStorage);
    await swipeMoves(page, steps.slice(2).join(' '));
    await expect.poll(() => isBlue(page, blockAt(page, 0, 1))).toBe(true);
    await expect(figure(page, `Moves: ${moves}`)).toBeVisible();
    await expect(button(page, 'Replay')).toBeHidden();
    await page.evaluate(() => (window.isHeld = false));
    await expect(page.getByRole('heading', { name: 'You Matched the Creator!' })).toBeVisible();
    await expect(figure(page, `Your distance: ${distance}`)).toBeVisible();
    await page.reload();
    await button(page, 'Continue').tap();
    await expect(page.getByRole('heading', { name: /^4 · / })).toBeVisible();

    await open(page, `levels/play/${DOORSTOP}/moves`);
    await expect(page.locator('.play-message')).toHaveText(`Watching your best: ${moves} moves`);
    await expect(figure(page, `Moves: ${moves}`)).toBeVisible();
    await button(page, 'Stop Watching').tap();
    await expect(figure(page, 'Moves: 0')).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`${DOORSTOP}$`));
  });

  test('a large board takes a swipe anywhere, a pinch, and follows its block', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(linkTo(hall(38)));
    const [x, y] = await centreOf(board(page));
    await swipeFrom(page, [x, y], 'R');
    const small = await blockAt(page, 37, 0).boundingBox();

    const session = await page.context().newCDPSession(page);
    for (const [type, gap] of [
      ['touchStart', 30],
      ['touchMove', 70],
      ['touchMove', 120],
      ['touchEnd'],
    ]) {
      const touchPoints = gap ? [-1, 1].map((side, id) => ({ id, x: x + side * gap, y })) : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect
      .poll(async () => (await blockAt(page, 37, 0).boundingBox()).width / small.width)
      .toBeCloseTo(4, 1);
    await expect(blockAt(page, 37, 0)).not.toBeInViewport();
    await expect(figure(page, 'Moves: 1')).toBeVisible();

    await swipeFrom(page, [x, y], 'D');
    await expect(blockAt(page, 37, 36)).toBeInViewport();
    await page.touchscreen.tap(...(await centreOf(button(page, 'Arrow left'))));
    await expect(blockAt(page, 0, 36)).toBeInViewport();
    await button(page, 'Zoom In').tap();
    await expect(blockAt(page, 37, 37)).toBeInViewport();
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});

test.describe('on a desktop', () => {
  test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

  test('the keyboard alone plays, asks, wins and watches', async ({ page }) => {
    await open(page, `levels/play/${DOORSTOP}`);
    await expect(board(page)).toBeFocused();
    await press(page, 'Space');
    await expect(blockAt(page, 2, 0)).toHaveAttribute('aria-current', 'true');
    await press(page, 'Shift+ArrowLeft', 'w');
    await expect(announcements(page)).toContainText('Blocked');
    await press(page, 's', 'r');
    await expect(figure(page, 'Moves: 0')).toBeVisible();
    await press(page, 'y', 'z', 'h');
    for (const [left, way] of [
      [4, 'Down'],
      [3, 'Left'],
      [2, 'Up'],
      [1, 'Left'],
    ]) {
      await expect(page.locator('.play-message')).toContainText(
        `${way.toLowerCase()}. ${left} move`,
      );
      await press(page, `Arrow${way}`, 'h');
    }
    await expect(button(page, 'Continue')).toBeFocused();
    await expect(announcements(page)).toContainText('4 moves, distance 5. With hints');
    await expectAccessible(page);

    await tabTo(page, button(page, 'Watch Your Best'));
    await press(page, 'Enter');
    await expect(button(page, 'Stop Watching')).toBeVisible();
    await press(page, 'Escape');
    await expect(button(page, 'Continue')).toBeFocused();
    await press(page, 'Escape');
    await expect(page).toHaveURL(/#\/levels$/);
  });

  test('a mouse and a screen reader play, and a win that is not stored says so', async ({
    page,
  }) => {
    await open(page, `levels/play/${THREE_SIDES}`);
    await button(page, 'Arrow right').dispatchEvent('click');
    const [x, y] = await centreOf(blockAt(page, 2, 0));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + 80);
    await page.mouse.up();
    await expect(blockAt(page, 2, 2)).toBeVisible();
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.mouse.click(...(await centreOf(button(page, 'Arrow left'))));
    await expect(page.locator('.play-note')).toHaveText('This score was not saved');
    await button(page, 'Replay').click();
    await expect(blockAt(page, 0, 0)).toBeVisible();
  });
});
