// Backups, between the browser and the native command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { card, fromMenu } from '../levels/controls.js';
import { putFiles, readFolder } from '../levels/store.js';
import { field, tally } from '../spinner/screen.js';
import {
  ROOT,
  button,
  chooseFiles,
  desktop,
  dropFiles,
  expect,
  expectAccessible,
  open,
  phone,
  tabTo,
  test,
} from '../support/index.js';
import {
  arrange,
  backupOf,
  dialog,
  downloadBackup,
  holdStore,
  loadBackup,
  manyLevels,
  savedWheels,
  saveWheel,
  typeList,
  wheelsButton,
} from './steps.js';

const FIXTURE = join(ROOT, 'tests/src/backup/fixtures/format-1.tessera-backup');

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('on a phone', () => {
  test.use(phone);

  test('the desktop’s backup comes in whole, and goes out whole', async ({
    page,
    tessera,
  }, info) => {
    await open(page, 'levels');
    await open(page, 'spinner');
    await loadBackup(page, FIXTURE, 'tap');
    await expect(dialog(page, 'Backup Loaded')).toContainText('Wheels: 1 added');
    await expectAccessible(page);
    await button(page, 'Close').tap();
    await expect(tally(page)).toHaveText('2 entries');

    tessera('backup', 'load', FIXTURE);
    const { 'app.ini': settings, ...files } = readFolder(info.outputPath('home'));
    expect(settings).toContain('Ada');
    expect(Object.fromEntries(await putFiles(page, {}))).toEqual(files);

    await page.getByRole('link', { name: 'Levels' }).tap();
    await expect(card(page, 'Level 1: Mine')).toBeVisible();
    const path = await downloadBackup(page, () =>
      fromMenu(page, 'Main Menu', 'Download Everything', 'tap'),
    );
    const { items } = JSON.parse(tessera('backup', 'load', path, '--json'));
    const present = items.filter(({ outcome }) => outcome === 'present');
    expect(present).toEqual(items);
    expect(items.length).toBe(
      Object.keys(files).filter((each) => !/place$|json$/.test(each)).length,
    );

    await dropFiles(page, [{ name: 'a.tessera-backup (1).zip', buffer: readFileSync(path) }]);
    await expect(dialog(page, 'Nothing New in the Backup')).toBeVisible();
  });
});

test.describe('on a desktop', () => {
  test.use(desktop);

  const chooseByKeys = async (page, item) => {
    await tabTo(page, button(page, 'Main Menu'));
    await page.keyboard.press('Enter');
    await tabTo(page, page.getByRole('menuitem', { name: item }));
    await page.keyboard.press('Enter');
  };

  test('the browser’s work reaches the desktop, and a merge keeps both', async ({
    page,
    tessera,
  }, info) => {
    await open(page, 'spinner');
    await typeList(page, '<img src=x onerror=alert(1)>', 'Soup');
    await saveWheel(page, 'Lunch');
    await expect(wheelsButton(page)).toContainText('Lunch');
    await field(page).fill('Only\nTyped');
    const path = await downloadBackup(page, () => chooseByKeys(page, 'Download Everything'));
    tessera('backup', 'load', path);
    expect(tessera('wheels', 'show', 'Lunch')).toContain('<img src=x onerror=alert(1)>');
    expect(readFileSync(info.outputPath('home/app.ini'), 'utf8')).toContain('=Only\\nTyped');

    await chooseFiles(page, () => chooseByKeys(page, 'Load a Backup'), FIXTURE);
    await expect(dialog(page, 'Backup Loaded')).toContainText('Wheels: 1 kept beside yours');
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
    await expect(field(page)).toHaveValue('Only\nTyped');
    expect(await savedWheels(page)).toEqual(['List from a backup', 'Lunch', 'Lunch (2)']);
  });

  test('other tabs’ lists and wins are saved, and outlast a load', async ({
    page,
    tessera,
  }, info) => {
    await open(page, 'spinner');
    await typeList(page, 'Mine', 'Too');
    const other = await page.context().newPage();
    await open(other, 'spinner');
    await typeList(other, 'Theirs', 'Also');
    await other.evaluate(() => {
      localStorage['tessera/spinner/history'] = 'Theirs\n';
      localStorage['tessera-displaced/1'] = '{"spinner/entries": "Displaced"}';
    });
    await other.close();
    const history = () => page.evaluate(() => localStorage['tessera/spinner/history']);
    await expect.poll(history).toBe('Theirs\n');

    tessera('backup', 'load', await downloadBackup(page));
    const { 'app.ini': settings, ...files } = readFolder(info.outputPath('home'));
    expect(settings).toContain('entries=Mine\\nToo');
    expect(settings).toContain('history=Theirs');
    expect(Object.values(files).join()).toContain('text=Theirs\\nAlso');
    expect(Object.values(files).join()).toContain('text=Displaced');

    await loadBackup(page, backupOf({ 'app.ini': '[spinner]\nhistory=Far\\n' }));
    await expect(dialog(page, 'Backup Loaded')).toBeVisible();
    expect(await history()).toBe('Far\nTheirs\n');
  });

  for (const [what, meanwhile] of [
    ['a win', 'Near\nLate\n'],
    ['a win in a cleared history', 'Late\n'],
  ]) {
    test(`${what} in another tab outlasts a load that had begun`, async ({ page }) => {
      const history = () => page.evaluate(() => localStorage['tessera/spinner/history']);
      const setHistory = (text) =>
        page.evaluate((text) => (localStorage['tessera/spinner/history'] = text), text);
      await open(page, 'levels');
      await setHistory('Near\n');
      const letGo = await holdStore(page);
      await loadBackup(page, backupOf({ 'app.ini': '[spinner]\nhistory=Far\\n' }));
      await expect(dialog(page, 'Loading the Backup')).toBeVisible();
      await setHistory(meanwhile);
      await letGo();
      await expect(dialog(page, 'Backup Loaded')).toBeVisible();
      expect(await history()).toBe('Far\nNear\nLate\n');
    });
  }

  test('a bad backup names the cause', async ({ page }) => {
    await open(page, 'dice');
    const whole = backupOf(manyLevels(2));
    for (const [file, cause] of [
      [{ ...whole, buffer: whole.buffer.subarray(0, 300) }, 'it may be cut short'],
      [{ ...whole, buffer: Buffer.from('Ada\nBen') }, 'This is not a Tessera backup'],
      [backupOf({}, '{"format": 2}'), 'needs a newer Tessera'],
    ]) {
      await loadBackup(page, file);
      await expect(dialog(page, 'Could Not Load the Backup')).toContainText(cause);
      await page.keyboard.press('Escape');
    }
    await loadBackup(page, backupOf({ '../<img src=x>.level': '{}' }));
    await expect(dialog(page, 'Backup Loaded in Part')).toContainText('../<img src=x>.level: left');
  });

  test('Stop loads nothing, and a change among 2,000 levels writes one file', async ({ page }) => {
    await open(page, 'levels');
    const before = await putFiles(page, {});
    const backup = backupOf(manyLevels(2000));
    const letGo = await holdStore(page); // so that the load is still waiting at Stop
    await loadBackup(page, backup);
    await expect(dialog(page, 'Loading the Backup')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Stop').click();
    await expect(page.locator('dialog')).toHaveCount(0);
    await letGo();
    expect(await putFiles(page, {})).toEqual(before);

    await loadBackup(page, backup);
    await expect(dialog(page, 'Backup Loaded')).toContainText('2,000 added', { timeout: 90000 });
    await page.keyboard.press('Escape');
    await arrange(page, 'Level 1:');
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.written = [];
      IDBObjectStore.prototype.put = function (file) {
        window.written.push(file.path);
        return put.call(this, file);
      };
    });
    await page.keyboard.press('Shift+ArrowRight');
    await expect(page.getByRole('log')).toContainText('is now level 2');
    expect(await page.evaluate(() => window.written)).toEqual(['store/sequence.json']);
  });
});
