import { button, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { card, dialog, fromMenu, importFolder, openLevels } from './controls.js';
import { levelFile, uuidOf } from './store.js';
import { Studio } from './studio.js';

test('packs and pages', async ({ page, tessera }) => {
  const studio = new Studio(tessera);
  const closing = async (name, heading) => {
    await expect(dialog(page, heading)).toBeVisible();
    await shot(page, name);
    await page.keyboard.press('Escape');
  };
  studio.addPage(1, 'The Harbour at Night, and What Was Found There', { 1: 'Quay', 2: 'Pier' });
  studio.addPage(2, 'مرتفعات', { 3: 'Ridge' });
  for (const level of [1, 2])
    tessera('play', uuidOf(level), '--moves', '0,0R', '--store', studio.folder);
  await open(page, 'levels');
  await shot(page, 'titled');
  await openLevels(page, studio.pack('first.blevels'));
  await expect(card(page, 'Level 49:')).toBeVisible();
  await shot(page, 'pack-opened');

  await importFolder(page, studio.folder);
  await expect(button(page, 'With Wins')).toBeVisible();
  await shot(page, 'wins');
  await button(page, 'With Wins').click();
  await button(page, 'Close').click();
  await shot(page, 'finished');

  await fromMenu(page, 'Open and Import', 'Make a Pack');
  await closing('make-pack');
  await button(page, 'Arrange').click();
  await shot(page, 'arrange-page');
  await button(page, 'Title…').click();
  await closing('title-page');
  await button(page, 'Move Page…').click();
  await closing('move-page');

  await openLevels(page, [levelFile(1, 'My Quay', 6), levelFile(4, 'Lane')]);
  await button(page, 'Replace').click();
  await button(page, 'Close').click();
  studio.draw(1, 'New Quay', 4);
  await openLevels(page, studio.pack('second.blevels'));
  await closing('pack-conflict', 'Replace With');
});
