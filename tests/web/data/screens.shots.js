import { join } from 'node:path';
import { ROOT, button, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import {
  backupOf,
  dialog,
  fillStorage,
  holdStore,
  loadBackup,
  manyLevels,
  notice,
} from './steps.js';

test('backups', async ({ page }) => {
  const shotOfDialog = async (heading, name) => {
    await expect(dialog(page, heading)).toBeVisible({ timeout: 120000 });
    await shot(page, name);
  };
  await open(page, 'dice');
  await button(page, 'Main Menu').click();
  await shotOfDialog('Main Menu', 'menu');
  await page.keyboard.press('Escape');
  await loadBackup(page, join(ROOT, 'tests/src/backup/fixtures/format-1.tessera-backup'));
  await shotOfDialog('Backup Loaded', 'loaded');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Escape')]);
  const wheel = '{"name": "Lunch", "entries": [{"label": "Soup"}]}';
  const members = { 'wheels/a.wheel': wheel, 'store/levels/cut.level': '{"board": ' };
  const letGo = await holdStore(page);
  await loadBackup(page, backupOf({ ...manyLevels(2000), ...members }));
  await shotOfDialog('Loading the Backup', 'progress');
  await letGo();
  await shotOfDialog('Backup Loaded in Part', 'in-part');
});

test('full storage', async ({ page }) => {
  await open(page, 'dice');
  await fillStorage(page);
  await open(page, 'levels');
  await expect(notice(page)).toContainText('Not saved');
  await shot(page, 'full');
});
