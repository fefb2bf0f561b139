import { button, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { card, centreOf, fromMenu, openLevels } from './controls.js';
import { levelFile, putFiles, readFolder, uuidOf } from './store.js';

test('level select', async ({ page, tessera }, info) => {
  tessera('play', '1', '--moves', '0,0R 2,0D 2,2L');
  tessera('levels', 'generate', '--count', '7', '--size', '5x5', '--moves', '4-8', '--seed', 'a');
  await open(page, 'levels');
  await shot(page, 'first');
  const made = Object.entries(readFolder(info.outputPath('home/store')));
  await putFiles(page, Object.fromEntries(made.filter(([path]) => /^(levels|save)/.test(path))));
  await expect(card(page, 'Level 1: Three Sides, Matched')).toBeVisible();
  await shot(page, 'pages');

  const closing = async (name, heading) => {
    await expect(page.getByRole('dialog', { name: heading })).toBeVisible();
    await shot(page, name);
    await page.keyboard.press('Escape');
  };
  await button(page, 'More for This Level').click();
  await closing('menu');
  await fromMenu(page, 'More for This Level', 'Rename');
  await closing('rename');
  await button(page, 'My Levels').click();
  await fromMenu(page, 'More for This Level', 'Remove');
  await expect(button(page, 'Undo')).toBeVisible();
  await shot(page, 'mine');
  await fromMenu(page, 'Open and Import', 'Trash');
  await closing('trash');
  await button(page, 'Undo').click();

  await button(page, 'Arrange').click();
  await page.mouse.move(...(await centreOf(card(page, 'Level 2:'))));
  await page.mouse.down();
  const [x, y] = await centreOf(card(page, 'Level 7:'));
  await page.mouse.move(x + 20, y + 20);
  await shot(page, 'arrange');
  await page.mouse.up();
  await button(page, 'Move To…').click();
  await closing('move');
  await page.keyboard.press('Control+End');
  await shot(page, 'new-page');

  await button(page, 'Pages').click();
  await openLevels(page, [levelFile(1, 'Lane'), levelFile(2, 'Alley')]);
  await closing('report', 'Import Finished');
  const list = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from('eggs') };
  await openLevels(page, [levelFile(1, 'Lane', 5), levelFile(3, 'Street'), list]);
  await closing('conflict', 'Replace or Keep Both?');

  await putFiles(page, {
    [`drafts/${uuidOf(9)}.draft`]: '{',
    [`levels/${uuidOf(8)}.level`]: '{',
  });
  await page.getByRole('searchbox').fill('0000');
  await page.getByRole('searchbox').press('Enter');
  await card(page, 'Can’t be read').click();
  await shot(page, 'damaged');
});
