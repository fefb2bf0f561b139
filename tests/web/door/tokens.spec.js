import { execFileSync } from 'node:child_process';
import { downloadBackup } from '../data/steps.js';
import {
  button,
  expect,
  expectAccessible,
  open,
  phone,
  test as onStaticHost,
} from '../support/index.js';
import { readQrCodes } from './cards.js';
import { test } from './service.js';
import { chooseFromMenu, expectAnswers, heading, setUpFault, signIn, type } from './steps.js';

test.use(phone);

test('a token is pasted, passed on, kept out of backups, and signed out', async ({
  page,
  host,
  tessera,
  office,
}, info) => {
  const series = 'Café / <b>late</b>?';
  tessera('series', 'create', series);
  const code = tessera('series', 'issue', series).trim();
  const token = office.token('door', 'redeem', '--series', series);
  const paste = async (text) => {
    await page.getByRole('textbox', { name: 'Token' }).fill(text);
    await button(page, 'Sign In').tap();
  };
  await page.goto('door/');
  for (const [text, words] of [
    [token.slice(0, -1), 'not a whole token'],
    [`tsr_${'0'.repeat(64)}`, 'Wrong Token'],
    [office.token('printer', 'issue'), 'neither redeem nor check'],
  ]) {
    await paste(text);
    await expect(setUpFault(page)).toContainText(words);
  }
  await expectAccessible(page);
  await paste(` ${token} `);
  await button(page, series).tap();
  await chooseFromMenu(page, 'Set Up Another Phone');
  await page.getByRole('img', { name: 'QR code' }).screenshot({ path: info.outputPath('qr.png') });
  const [link] = readQrCodes(info.outputPath('qr.png'));

  await open(page, 'dice');
  await page.evaluate(() => localStorage.setItem('tessera/window/style', 'dark'));
  await page.reload();
  const unzip =
    'import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print([z.read(n) for n in z.namelist()])';
  const backup = `${execFileSync('python3', ['-c', unzip, await downloadBackup(page)])}`;
  expect([backup.includes('dark'), backup.includes(token)]).toEqual([true, false]);

  await page.goto('door/');
  await chooseFromMenu(page, 'Sign Out');
  await button(page, 'Sign Out').tap();
  await expect(button(page, 'Sign In')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);

  await page.goto(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(series);
  expect(page.url()).toBe(`${host.url}door/`);
  await type(page, code);
  await expect(page.getByRole('listitem')).toContainText('Welcome');
});

test('a token that only checks welcomes nobody, and says when it is limited or revoked', async ({
  page,
  request,
  tessera,
  office,
}) => {
  const [code] = office.issue(1);
  const token = office.token('queue', 'check');
  await signIn(page, token);
  await type(page, code);
  await expectAnswers(page, /^Not Used Yet/);
  expect(office.report()[0].status).toBe('issued');

  const guess = { headers: { Authorization: `Bearer ${token}` }, data: { code: 'GALA-0' } };
  while ((await request.post('v1/series/gala/check', guess)).ok());
  await type(page, 'GALA-1');
  await expectAnswers(page, /^Too Many Tries.*Wait \d+ second/);

  tessera('tokens', 'revoke', 'queue');
  await page.reload();
  await expect(setUpFault(page)).toContainText('revoked');
  await expect(heading(page)).toBeHidden();
});

onStaticHost(
  'on a static host the Door says what it needs, and has no link',
  async ({ page, faults }) => {
    await open(page, 'dice');
    await button(page, 'Main Menu').click();
    await expect(page.getByRole('menu')).not.toContainText('Door');
    await page.goto('door/');
    await expect(setUpFault(page)).toContainText('tessera serve');
    expect(faults.splice(0)).toEqual([expect.stringContaining('404')]);
  },
);
