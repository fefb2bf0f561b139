import { button, expect, expectAccessible, phone } from '../support/index.js';
import { filmFirstCard } from './cards.js';
import { PLAIN_HOST, test } from './service.js';
import { expectAnswers, heading, signIn, type } from './steps.js';

test.use(phone);

test('a card that is held in view is sent once, and again when it comes back', async ({
  page,
  context,
  tessera,
  office,
}, info) => {
  office.issue(1);
  tessera('series', 'cards', 'gala', '--batch', '1', '--paper', 'a4', '--output', 'card.pdf');
  filmFirstCard(info.outputPath('card.pdf'));
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/decode|redeem$/) ?? [])));
  await page.clock.install();
  await signIn(page, office.token('door', 'redeem'));
  await button(page, 'Camera').tap();
  await expect(page.getByRole('dialog', { name: 'No Camera' })).toContainText('not allowed');
  await button(page, 'Close').tap();
  expect(fetched).toEqual([]);

  await context.grantPermissions(['camera']);
  await button(page, 'Camera').tap();
  await expectAnswers(page, /^Welcome/);
  await page.clock.runFor(4000);
  await expect(heading(page)).toHaveText('Ready');
  expect(fetched).toEqual(['decode', 'redeem']);

  const track = await page.locator('video').evaluateHandle((it) => it.srcObject.getTracks()[0]);
  await track.evaluate((it) => (it.enabled = false));
  await expect(page.getByText('Show one QR code')).toBeVisible();
  await page.clock.runFor(4000);
  await track.evaluate((it) => (it.enabled = true));
  await expectAnswers(page, /^Already Used/);
  await expectAccessible(page);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await track.evaluate((it) => it.readyState)).toBe('ended');
});

test.describe('over plain HTTP', () => {
  test.use({ hostName: PLAIN_HOST });

  test('typing works, and the camera says what it needs', async ({ page, office }) => {
    const [code] = office.issue(1);
    await signIn(page, office.token('door', 'redeem'));
    await type(page, code);
    await expectAnswers(page, /^Welcome/);
    await button(page, 'Camera').tap();
    await expect(page.getByRole('dialog', { name: 'No Camera' })).toContainText('https://');
  });
});
