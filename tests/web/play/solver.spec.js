import { button, expect, phone, test } from '../support/index.js';
import { HOPELESSLY_HARD, levelOf, linkTo, swipeMoves } from './playing.js';

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

test('a search reports and stops, and its worker is replaced only when it must be', async ({
  page,
}) => {
  const message = page.locator('.play-message');
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto(linkTo(levelOf(['A..', '##.', '.a.'])));
  await button(page, 'Hint').tap();
  await expect(message).toHaveText('This level can’t be solved.');
  await swipeMoves(page, '0,0R');
  await button(page, 'Hint').tap();
  await expect(message).toHaveText('No way to win from here. Undo or restart.');
  expect(workers).toHaveLength(1);

  await page.goto(linkTo(HOPELESSLY_HARD));
  await expect(page.getByRole('heading', { name: 'Crowd' })).toBeVisible();
  await button(page, 'Hint').tap();
  await expect(message).toContainText(/at least \d+ moves/);
  await Promise.all([workers[0].waitForEvent('close'), button(page, 'Stop Searching').tap()]);
  await expect(message).toHaveText('Stopped looking for a hint.');

  // A phone may refuse memory long before the budget is spent.
  await expect.poll(() => workers.length).toBe(2);
  await workers[1].evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('Out of memory');
    };
  });
  await button(page, 'Hint').tap();
  await expect(message).toHaveText('No hint: this position is too big to search.');

  await page.goto(linkTo(levelOf(['A.a'], { name: 'Lane' })));
  await expect(page.getByRole('heading', { name: 'Lane' })).toBeVisible();
  await button(page, 'Hint').tap();
  await expect(message).toHaveText('Slide the blue block right. 1 move to go.');
});
