// Vouchers from the printer to the door, with the real command, service and page.
import { button, expect, phone } from '../support/index.js';
import { codesInPdf, filmFirstCard } from './cards.js';
import { test } from './service.js';
import { expectAnswers, scan, signIn, type } from './steps.js';

test.use({ ...phone, permissions: ['camera'], locale: 'en-GB', timezoneId: 'Asia/Kolkata' });

test('a campaign: two batches are printed, one is cancelled, and the report has it all', async ({
  page,
  request,
  tessera,
  office,
}, info) => {
  const began = Math.floor(Date.now() / 1000) * 1000;
  const print = (batch, count) => {
    const issued = office.issue(count, '--batch', batch);
    const pdf = info.outputPath(`${batch}.pdf`);
    tessera('series', 'cards', 'gala', '--batch', batch, '--paper', 'a4', '--output', pdf);
    const read = codesInPdf(pdf, count);
    expect(read).toEqual(issued);
    return read;
  };
  const post = print('post', 12);
  const flyers = print('flyers', 3);
  const [filmed, online, typed, scanned, alsoScanned] = post;

  const headers = { Authorization: `Bearer ${office.token('shop', 'redeem')}` };
  const shop = async (code, ref) => {
    const response = await request.post('v1/series/gala/redeem', { headers, data: { code, ref } });
    return [response.status(), (await response.json()).status];
  };
  expect(await shop(flyers[0], 'order-1')).toEqual([200, 'redeemed']);
  tessera('series', 'cancel', 'gala', '--batch', 'flyers');
  expect(await shop(flyers[1], 'order-2')).toEqual([409, 'cancelled']);
  expect(await shop(online, 'order-3')).toEqual([200, 'redeemed']);
  expect(await shop(online, 'order-3')).toEqual([200, 'redeemed']);

  await signIn(page, office.token('door', 'redeem'));
  await type(page, typed.toLowerCase().replaceAll('-', ' '));
  await expectAnswers(page, `^Welcome \\| Guest 1 \\| ${typed}$`);
  await scan(page, `${scanned}\n`);
  await expectAnswers(page, `^Welcome \\| Guest 2 \\| ${scanned}$`);
  await scan(page, `${alsoScanned}\t`);
  await expectAnswers(page, `^Welcome \\| Guest 3 \\| ${alsoScanned}$`);
  await scan(page, `${flyers[2]}\n`);
  await expectAnswers(page, /^Cancelled/);
  await scan(page, 'https://example.com/menu\n');
  await expectAnswers(page, /^Not Ours/);
  await scan(page, `${online}\n`);
  const usedAt = Date.parse(office.report()[1]['redeemed-at']);
  const inKolkata = new Date(usedAt + 5.5 * 3600000).toISOString().slice(11, 16);
  await expectAnswers(page, `^Already Used \\| (just now|.* ago), .*at\\s${inKolkata} `);
  filmFirstCard(info.outputPath('post.pdf'));
  await button(page, 'Camera').tap();
  await expectAnswers(page, `^Welcome \\| Guest 4 \\| ${filmed}$`);
  expect(await shop(filmed, 'order-4')).toEqual([409, 'already-redeemed']);

  const atDoor = expect.stringMatching(/^door-[0-9a-f]{20}$/);
  const refs = new Map([
    [flyers[0], 'order-1'],
    [online, 'order-3'],
    ...[filmed, typed, scanned, alsoScanned].map((code) => [code, atDoor]),
  ]);
  const report = office.report();
  expect(report).toEqual(
    [...post, ...flyers].map((code, at) => ({
      code,
      serial: `${at + 1}`,
      batch: post.includes(code) ? 'post' : 'flyers',
      status: refs.has(code) ? 'redeemed' : post.includes(code) ? 'issued' : 'cancelled',
      'redeemed-at': refs.has(code) ? expect.stringMatching(/Z$/) : '',
      ref: refs.get(code) ?? '',
    })),
  );
  const redeemed = report.filter(({ ref }) => ref);
  expect(new Set(redeemed.map(({ ref }) => ref)).size).toBe(refs.size);
  for (const row of redeemed) {
    expect(Date.parse(row['redeemed-at'])).toBeGreaterThanOrEqual(began);
    expect(Date.parse(row['redeemed-at'])).toBeLessThanOrEqual(Date.now());
  }
});
