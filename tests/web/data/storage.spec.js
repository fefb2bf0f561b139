// What is said to be saved is saved, and what can't be is said not to be.
import { chromium as browsers } from '@playwright/test';
import { card, notes } from '../levels/controls.js';
import { listStore, namesInStore, putFiles } from '../levels/store.js';
import { field } from '../spinner/screen.js';
import { chromium } from '../support/browser.js';
import { button, desktop, expect, expectAccessible, open, test } from '../support/index.js';
import {
  arrange,
  backupOf,
  dialog,
  downloadBackup,
  fillStorage,
  loadBackup,
  manyLevels,
  notice,
  savedWheels,
  saveWheel,
  typeList,
  warnsOnClosing,
  wheelsButton,
} from './steps.js';

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

const downloadFromNotice = (page) =>
  downloadBackup(page, () => notice(page).getByRole('button', { name: 'Download' }).click());

/** From the next load on, until the page sets `window.isMended`. */
async function breakDatabase(page) {
  await page.addInitScript(() => {
    const { open: real } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (window.isMended) return real.apply(this, args);
      throw new DOMException('Internal error.', 'UnknownError');
    };
  });
}

test('a wheel outlasts a browser that is killed as it says “Saved”', async ({ baseURL }, info) => {
  const launch = () =>
    browsers.launchPersistentContext(info.outputPath('profile'), {
      ...chromium,
      ...desktop,
      baseURL,
      serviceWorkers: 'block',
    });
  const first = await launch();
  const [page] = first.pages();
  await open(page, 'spinner');
  await typeList(page, 'Ada', 'Ben');
  const session = await first.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  await page.exposeFunction('kill', () => void process.kill(-id, 'SIGKILL'));
  await notes(page).evaluate((region) =>
    new MutationObserver(() => /Saved/.test(region.textContent) && window.kill()).observe(region, {
      childList: true,
    }),
  );
  await Promise.all([first.waitForEvent('close'), saveWheel(page, 'Kept').catch(() => undefined)]);

  const second = await launch();
  const [reopened] = second.pages();
  await open(reopened, 'spinner');
  expect(await savedWheels(reopened)).toEqual(['Kept']);
  await second.close();
});

test('full storage is told, loses nothing, and is used once it has room', async ({
  page,
  tessera,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => (localStorage.asked = Number(localStorage.asked ?? 0) + 1);
  });
  await page.goto('./#/dice');
  const makeRoom = await fillStorage(page);
  await open(page, 'spinner');
  await typeList(page, 'Ada', 'Ben');
  await saveWheel(page, 'Late');
  await expect(notice(page)).toContainText('Not saved. This browser’s storage is full.');
  await expect(notes(page)).not.toContainText('Saved');
  await expectAccessible(page);
  expect(await warnsOnClosing(page)).toBe(true);

  tessera('backup', 'load', await downloadFromNotice(page));
  expect(tessera('wheels', 'list')).toBe('Late\n');
  await loadBackup(page, backupOf({ ...manyLevels(2), 'app.ini': '[dice]\ntotal=1' }));
  await expect(dialog(page, 'Could Not Load')).toContainText('is full. Nothing was loaded.');
  await page.keyboard.press('Escape');
  expect(
    await page.evaluate(() => [localStorage['tessera/dice/total'], localStorage.asked]),
  ).toEqual([undefined, undefined]);
  await button(page, 'Try Again').click();
  await expect(notes(page)).toContainText('Still not saved');

  await makeRoom();
  await saveWheel(page, 'Later');
  await expect(notes(page)).toContainText('Saved “Later”');
  await expect(notice(page)).not.toContainText('Not saved');
  await page.reload();
  await saveWheel(page, 'Latest');
  await expect(notes(page)).toContainText('Saved “Latest”');
  expect(await savedWheels(page)).toEqual(['Late', 'Later', 'Latest']);
  expect(await page.evaluate(() => localStorage.asked), 'it asks once to persist').toBe('1');
  expect(await warnsOnClosing(page)).toBe(false);
});

test('refused storage is told, and the work can be downloaded', async ({ page, tessera }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
    IDBFactory.prototype.open = get;
  });
  await open(page, 'spinner');
  await typeList(page, 'Ada', 'Ben');
  await saveWheel(page, 'Here');
  await expect(wheelsButton(page)).toContainText('Here');
  await expect(notice(page)).toContainText('does not let the page store anything');
  await expect(notes(page)).not.toContainText('Saved');
  await page.getByRole('link', { name: 'Levels' }).click();
  await arrange(page, 'Level 1: Three Sides');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(card(page, 'Level 2: Three Sides')).toBeVisible();

  tessera('backup', 'load', await downloadFromNotice(page));
  await expect(dialog(page, 'Only This Tab’s Work')).toBeVisible();
  expect(tessera('wheels', 'list')).toBe('Here\n');
  expect(JSON.parse(tessera('levels', 'list', '--json')).pages[0][1].name).toBe('Three Sides');
  expect(await warnsOnClosing(page)).toBe(true);
});

test('storage that fails at the start, or is cleared, costs no level', async ({
  page,
  tessera,
}) => {
  await open(page, 'levels');
  await arrange(page, 'Level 1: Three Sides');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.getByRole('log')).toContainText('is now level 2');
  const arranged = await namesInStore(page, tessera);

  // The page then makes a store of starter levels in memory, which must not replace the real one.
  await breakDatabase(page);
  await page.reload();
  await expect(notice(page)).toContainText('storage has failed');
  await page.evaluate(() => (window.isMended = true));
  await expect(card(page, 'Level 1: Three Sides')).toBeVisible();
  await button(page, 'Try Again').click();
  await expect(dialog(page, 'A Change Was Not Kept')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(card(page, 'Level 2: Three Sides')).toBeVisible();
  expect(await namesInStore(page, tessera)).toEqual(arranged);

  const session = await page.context().newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await arrange(page, 'Level 2: Three Sides');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.getByRole('log')).toContainText('is now level 3');
  const { pages } = await listStore(page, tessera);
  expect(
    pages
      .flat()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(arranged.flat().sort());
});

test('storage that can’t be read is told, and does not hold the tab', async ({ page }) => {
  await open(page, 'spinner');
  await typeList(page, 'Ada', 'Ben');
  await saveWheel(page, 'Kept');
  await expect(notes(page)).toContainText('Saved');
  await breakDatabase(page);
  await page.reload();
  await expect(notice(page)).toContainText('could not be read');
  await button(page, 'Try Again').click();
  await expect(notes(page)).toContainText('Still could not be read');
  await page.evaluate(() => {
    window.isMended = true;
    document.querySelector('[data-action=save-again]').click();
  });
  await expect(notice(page)).not.toContainText('could not be read');
  expect(await savedWheels(page)).toEqual(['Kept']);

  await page.reload();
  await expect(notice(page)).toContainText('could not be read');
  await field(page).click();
  expect(await warnsOnClosing(page)).toBe(false);
});

// As the first release wrote it. Never bring this up to date.
test('the storage of version 1 keeps opening', async ({ page }) => {
  await open(page, 'dice');
  await page.evaluate(async () => {
    const level = (name) =>
      `{"format":1,"board":{"Tiles":[{"position":[0,0]},{"position":[1,0]}],
        "Plates":[{"position":[1,0]}],"Blocks":[{"position":[0,0]}]},"info":{"name":"${name}"}}`;
    const uuid = '00000000-0000-4000-8000-00000000000';
    const records = [
      [
        'wheels/f3bb79e48a7a8af1d028f6acb7fa34b0.wheel',
        1,
        '{"format":1,"name":"Lunch","entries":[{"label":"Pizza"}]}',
      ],
      [`store/levels/${uuid}1.level`, 1, level('Old')],
      [`store/levels/${uuid}2.level`, 3, null],
      ['store/sequence.json', 2, `{"format":1,"levels":[["${uuid}1.level"]]}`],
    ];
    const opening = indexedDB.open('tessera', 1);
    opening.onupgradeneeded = () => {
      const files = opening.result.createObjectStore('files', { keyPath: 'path' });
      files.createIndex('changes', ['folder', 'revision']);
      for (const [path, revision, text] of records) {
        const bytes = text && new TextEncoder().encode(text);
        files.put({ path, folder: path.split('/')[0], revision, bytes, time: 1798700000000 });
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
    localStorage.setItem('tessera/spinner/entries', 'Ada\nBen');
  });
  await page.reload();
  await open(page, 'spinner');
  await expect(field(page)).toHaveValue('Ada\nBen');
  expect(await savedWheels(page)).toEqual(['Lunch']);
  await open(page, 'levels');
  await expect(card(page, 'Level 1: Old')).toBeVisible();
  expect(await putFiles(page, {})).toHaveLength(3);
});
