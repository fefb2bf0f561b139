import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadBackup, loadBackup } from '../../data/steps.js';
import {
  ROOT,
  button,
  chooseFiles,
  expect,
  expectAccessible,
  open,
  tabTo,
  test,
} from '../../support/index.js';
import {
  heading,
  listed,
  numbers,
  openSetup,
  saveReceipt,
  seal,
  sealAndAskNumbers,
  shownSeal,
} from './steps.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a raffle is sealed, drawn and verified by keyboard, through reloads', async ({
  page,
  tessera,
}, info) => {
  const { keyboard } = page;
  const press = async (name) => {
    await tabTo(page, button(page, name));
    await keyboard.press('Enter');
  };
  await openSetup(page);
  await keyboard.type('9\n');
  await expect(page.getByText('Choose from 1 to 4 winners.')).toBeVisible();
  await expectAccessible(page);
  await keyboard.press('Control+a');
  await keyboard.type('2\n');
  await expect(heading(page, 'Take a Photo of This Seal')).toBeFocused();
  const shown = await seal(page).textContent();
  await expectAccessible(page);

  await page.goto('./');
  await expect(seal(page)).toHaveText(shown);
  await press('Next');
  await expect(numbers(page)).toBeFocused();
  await page.reload();
  await expect(numbers(page)).toBeFocused();
  await keyboard.type('7\n19 blue');
  await expectAccessible(page);
  await press('Draw and Spin');
  await expect(listed(page, 'Winners')).toHaveCount(1);
  const first = await listed(page, 'Winners').textContent();

  await page.reload();
  await expect(listed(page, 'Winners')).toHaveText([first]);
  await expect(button(page, 'Next Winner')).toBeFocused();
  await keyboard.press('Space');
  await expect(button(page, 'Save Receipt')).toBeFocused();
  await expectAccessible(page);
  const winners = await listed(page, 'Winners').allTextContents();
  const file = await saveReceipt(page);
  const receipt = JSON.parse(file.buffer);
  expect(receipt).toMatchObject({ count: 2, once: true, public: '7 19 blue' });
  expect(receipt.winners.map((label, n) => `${n + 1}. ${label} `)).toEqual(winners);

  const path = info.outputPath(file.name);
  writeFileSync(path, file.buffer);
  tessera('raffle', 'verify', path, '--seal', shown);
  execFileSync('python3', [join(ROOT, 'tests/support/verify_receipt.py'), path, receipt.seal]);

  await press('New Raffle');
  await chooseFiles(page, () => press('Check a Receipt…'), file);
  await expect(heading(page, 'This Receipt Holds')).toBeFocused();
  await tabTo(page, shownSeal(page));
  await keyboard.insertText(shown);
  await expect(page.getByText('The seals match.')).toBeVisible();
  await expect(listed(page, 'Winners')).toHaveText(winners);
});

test('two tabs cannot draw one raffle differently', async ({ page, context }) => {
  await openSetup(page);
  await sealAndAskNumbers(page);
  const other = await context.newPage();
  await other.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  await open(other, 'spinner/sealed');
  await numbers(other).fill('2');
  await numbers(page).fill('1');
  await button(page, 'Draw and Spin').click();
  await expect(button(page, 'Save Receipt')).toBeVisible();

  await button(other, 'Draw and Spin').click();
  await expect(other.getByRole('dialog', { name: 'These Numbers Were Not Used' })).toBeVisible();
  await other.keyboard.press('Escape');
  expect((await saveReceipt(other)).buffer).toEqual((await saveReceipt(page)).buffer);
});

test('neither a seal nor a winner is shown until it is stored', async ({ page }) => {
  const failToStore = async (name) => {
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.mend = () => void (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await button(page, name).click();
    await expect(heading(page, 'The Raffle Is Not Stored')).toBeFocused();
    for (const key of ['Space', 'a', 'Escape']) await page.keyboard.press(key);
    await expect(page.locator('.sealed')).toHaveCount(0);
    await page.keyboard.press('s');
    await expect(heading(page, 'The Raffle Is Not Stored')).toBeVisible();
    await expect(page.locator('body')).not.toContainText(/[0-9a-f]{4} [0-9a-f]{4}|Winner:|1\. /);
    await page.evaluate(() => window.mend());
    await page.locator('.sealed').getByRole('button', { name: 'Try Again' }).click();
  };
  await openSetup(page);
  await failToStore('Seal the Entries');
  await button(page, 'Next').click();
  await numbers(page).fill('1');
  await failToStore('Draw and Spin');
  await expect(heading(page, 'The Winner')).toBeVisible();
  await page.reload();
  await button(page, 'Spin').click();
  await expect(listed(page, 'Winners')).toHaveCount(1);
});

test('a backup brings back a receipt, and nothing of an undrawn raffle', async ({
  page,
  browser,
  host,
}) => {
  await openSetup(page);
  await sealAndAskNumbers(page);
  await numbers(page).fill('1');
  await page.keyboard.press('Control+Enter');
  await button(page, 'New Raffle').click();
  await button(page, 'Seal the Entries').click();
  await expect(seal(page)).toBeVisible();
  const backup = await downloadBackup(page);
  await button(page, 'Discard…').click();
  await button(page, 'Discard').click();
  await expect(listed(page, 'Earlier Receipts')).toHaveCount(1);

  const fresh = await browser.newPage({ baseURL: host.url });
  await open(fresh, 'spinner/sealed');
  await loadBackup(fresh, backup);
  await Promise.all([
    fresh.waitForEvent('load'),
    fresh.getByRole('dialog', { name: /Loaded/ }).press('Escape'),
  ]);
  await listed(fresh, 'Earlier Receipts').getByRole('button').click();
  await expect(heading(fresh, 'This Receipt Holds')).toBeVisible();
  await fresh.keyboard.press('Escape');
  await expect(button(fresh, 'Seal the Entries')).toBeVisible();
  await fresh.close();
});
