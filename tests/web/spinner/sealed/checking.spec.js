import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { levelFile } from '../../levels/store.js';
import {
  ROOT,
  button,
  chooseFiles,
  dropFiles,
  expect,
  expectAccessible,
  leave,
  open,
  test,
  textFile,
} from '../../support/index.js';
import { tally } from '../screen.js';
import { heading, listed, seal, shownSeal } from './steps.js';

const HOLDS = 'This Receipt Holds';

function commandsReceipt(tessera) {
  const path = test.info().outputPath('fair.json');
  tessera('raffle', 'seal', 'Ada', 'Zoë', '<b>Ben</b>', 'Zoë', '--count', '2', '--output', path);
  tessera('raffle', 'draw', path, '--public', '4 8 15');
  return JSON.parse(readFileSync(path));
}

const asFile = (receipt) => textFile('fair.json', JSON.stringify(receipt));

/** As docs/formats.md defines it. */
function linkTo(receipt) {
  const bytes = deflateSync(JSON.stringify(receipt));
  const padded = Buffer.concat([bytes, Buffer.alloc(3 - (bytes.length % 3))]);
  return `./#receipt=1${padded.toString('base64url')}`;
}

function storedFiles(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('tessera').onsuccess = ({ target: { result } }) => {
          const keys = result.transaction('files').objectStore('files').getAllKeys();
          keys.onsuccess = () => resolve(keys.result);
        };
      }),
  );
}

test('the command’s receipt is checked and replayed from a link', async ({ page, tessera }) => {
  const receipt = commandsReceipt(tessera);
  await page.goto(linkTo(receipt));
  await expect(heading(page, HOLDS)).toBeFocused();
  expect((await seal(page).textContent()).replace(/\s/g, '')).toBe(receipt.seal);
  await expect(page.locator('.sealed-called:visible')).toHaveText('4 8 15');
  await expect(listed(page, 'Winners')).toContainText(receipt.winners);
  await page.getByRole('searchbox', { name: 'Find a name' }).fill('zoe');
  await expect(listed(page, 'Entries')).toHaveText([/^Zoë .*2 entries · 50%$/]);
  await expect(page.locator('.sealed .spinner-banner')).toHaveAttribute(
    'aria-label',
    `Winner: ${receipt.winners[0]}`,
    { timeout: 20000 },
  );
  await button(page, 'Show All').click();
  await expectAccessible(page);

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await leave(page);
  await page.goto(link);
  await expect(heading(page, HOLDS)).toBeVisible();
  await page.reload();
  await shownSeal(page).fill('f'.repeat(64));
  await expect(heading(page, 'This Is Not the Same Seal')).toBeVisible();
  await expect(listed(page, 'Winners')).toHaveCount(0);

  await button(page, 'Back').click();
  await expect(tally(page)).toHaveText('6 entries');
  expect(await storedFiles(page)).toEqual([]);
});

test('the window’s receipt holds, also once it is saved as UTF-16', async ({ page }) => {
  const text = readFileSync(join(ROOT, 'tests/web/spinner/fixtures/window-receipt.json'), 'utf8');
  const receipt = JSON.parse(text);
  await open(page, 'dice');
  for (const buffer of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    await dropFiles(page, [{ name: 'receipt.json', mimeType: 'application/json', buffer }]);
    await expect(heading(page, HOLDS)).toBeVisible();
    await expect(listed(page, 'Winners')).toContainText(receipt.winners);
    await shownSeal(page).fill(receipt.seal);
    await expect(page.getByText('The seals match.')).toBeVisible();
    await button(page, 'Back').click();
    await expect(tally(page)).toBeVisible();
  }
});

test('the page says that it is checking a long receipt', async ({ page, tessera }) => {
  const path = test.info().outputPath('long.json');
  tessera('raffle', 'seal', '--range', '1-6000', '--output', path);
  tessera('raffle', 'draw', path, '--public', '7');
  await open(page, 'spinner');
  const seen = await page.evaluateHandle(() => {
    const notes = new Set();
    const look = () => {
      notes.add(document.querySelector('.note')?.textContent);
      requestAnimationFrame(look);
    };
    look();
    return notes;
  });
  await dropFiles(page, [textFile('long.json', readFileSync(path, 'utf8'))]);
  await expect(heading(page, HOLDS)).toBeVisible();
  expect(await seen.evaluate((notes) => [...notes])).toContain('Checking the receipt…');
  expect(await page.locator('.note').count()).toBe(0);
});

test('a dropped receipt fails once anything in it is changed', async ({ page, tessera }) => {
  const receipt = commandsReceipt(tessera);
  const changes = {
    'seal does not match': [
      (copy) => (copy.entries[0].label = 'Eve'),
      (copy) => (copy.entries[1].weight = '2'),
      (copy) => (copy.once = !copy.once),
      (copy) => (copy.count = 1),
    ],
    'Winner 1 has been changed': [(copy) => (copy.winners[0] = 'Eve')],
    'public text has been changed': [(copy) => (copy.public = '4 8 16')],
  };
  await open(page, 'dice');
  for (const [reason, edits] of Object.entries(changes)) {
    for (const edit of edits) {
      await dropFiles(page, [asFile(receipt)]);
      await expect(heading(page, HOLDS)).toBeVisible();
      const copy = structuredClone(receipt);
      edit(copy);
      await dropFiles(page, [asFile(copy)]);
      await expect(heading(page, 'This Receipt Does Not Hold')).toBeFocused();
      await expect(page.locator('.sealed')).toContainText(reason);
      await expect(page.locator('.sealed :is(canvas, li):visible')).toHaveCount(0);
    }
  }
  await expectAccessible(page);
  await page.goto(linkTo(receipt).slice(0, 80));
  await expect(heading(page, 'This Could Not Be Checked')).toBeVisible();
});

test('receipts, levels and lists each reach their own part', async ({ page, tessera }) => {
  const receipt = asFile(commandsReceipt(tessera));
  await open(page, 'levels');
  await dropFiles(page, [receipt]);
  await expect(heading(page, HOLDS)).toBeVisible();
  await button(page, 'Back').click();
  await dropFiles(page, [textFile('seal.csv', 'seal\nraffle\ntessera raffle\n')]);
  await expect(tally(page)).toHaveText('3 entries');
  await chooseFiles(page, () => button(page, 'Open…').click(), receipt);
  await expect(heading(page, HOLDS)).toBeVisible();

  await open(page, 'levels');
  await dropFiles(page, [{ ...levelFile(1, 'tessera raffle'), name: 'level.json' }]);
  await expect(page.getByText('tessera raffle').locator('visible=true').first()).toBeVisible();
  await expect(page).toHaveURL(/#\/levels/);
});
