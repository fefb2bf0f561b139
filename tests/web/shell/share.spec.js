import { execFileSync } from 'node:child_process';
import { CLASS, field } from '../spinner/screen.js';
import { button, expect, open, phone, test } from '../support/index.js';

test.use(phone);

test('a QR code on a phone’s screen reads as the link, which no server sees', async ({
  page,
  browser,
  host,
}, info) => {
  await open(page, 'spinner');
  await button(page, 'Entries').tap();
  await field(page).fill(CLASS);
  await page.goBack();
  await button(page, 'Share Wheel').tap();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const path = info.outputPath('screen.png');
  await page.screenshot({ path });
  const scanned = execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', path]).toString().trim();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(scanned);
  expect(scanned.split('#')[0]).toBe(host.url);

  const friend = await browser.newPage();
  await friend.goto(scanned);
  await button(friend, 'Entries').tap();
  await expect(field(friend)).toHaveValue(/^Amara\nBen\nChloé\n[^]*\nNoor\n?$/);
  await friend.close();
});
