import { resolve } from 'node:path';
import { ROOT, button, desktop, expect, expectAccessible, open, test } from '../support/index.js';
import { card, chosenName, importFolder } from './controls.js';
import { listStore } from './store.js';

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

test('a maze shows its bests, and Play says which game it is for', async ({ page, tessera }) => {
  await open(page, 'levels');
  await importFolder(page, resolve(ROOT, 'tests/src/store/fixtures/other-game'));
  await button(page, 'With Wins').click();
  await button(page, 'Close').click();
  await card(page, 'Switchback, for the game maze, Solved').click();
  await expect(chosenName(page)).toHaveText('Switchback');
  await expect(page.locator('.levels-bests')).toHaveText('time 0.69 coins 1');
  await expectAccessible(page);
  await page.locator('.levels-panel [data-action=play]').click();
  await expect(page.getByText("This level is for another game, 'maze'")).toBeVisible();
  const { pages } = await listStore(page, tessera);
  expect(pages.at(-1).map(({ scores }) => scores.time.best)).toEqual([1.27, 0.69]);
});
