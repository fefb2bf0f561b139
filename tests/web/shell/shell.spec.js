// What is round the four parts: the bar, the menu, the address and the policy.
import { desktop, expect, expectAccessible, open, phone, tabTo, test } from '../support/index.js';

const current = (page) => page.locator('#bar [aria-current]');

test.describe('on a phone', () => {
  test.use(phone);

  test('Back, Forward and reload keep the place, and a new visit starts where the last ended', async ({
    page,
  }) => {
    await page.goto('./');
    await expect(page).toHaveURL(/#\/spinner$/);
    for (const name of ['Dice', 'Codes']) {
      await page.getByRole('link', { name, exact: true }).tap();
      await expect(page.locator(`.page[data-part=${name.toLowerCase()}]`)).toBeVisible();
    }
    await page.goBack();
    await expect(current(page)).toHaveText('Dice');
    await page.reload();
    await expect(page.locator('.page:visible')).toHaveAttribute('data-part', 'dice');
    await page.goForward();
    await expect(page).toHaveTitle('Codes – Tessera');
    await page.goto('./index.html#/no-such-part');
    await expect(page).toHaveURL(/#\/codes$/);
  });

  test('the style follows the system until one is chosen', async ({ page }) => {
    await open(page, 'dice');
    await page.getByRole('button', { name: 'Main Menu' }).tap();
    await expectAccessible(page);
    await page.getByRole('menuitemradio', { name: 'Dark Style' }).tap();
    await page.reload();
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(36, 36, 36)');
  });
});

test.describe('at a desk', () => {
  test.use(desktop);

  test('the keyboard reaches each part, the menu and the list of keys', async ({ page }) => {
    await open(page, 'spinner');
    await page.keyboard.press('Control+Alt+2');
    await expect(page.locator('.page[data-part=dice]')).toBeVisible();
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard Shortcuts' })).toContainText(
      'Full screen',
    );
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    const menu = page.getByRole('button', { name: 'Main Menu' });
    await tabTo(page, menu);
    await page.keyboard.press('Enter');
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog', { name: /^Tessera \d/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(menu).toBeFocused();
  });

  test('every part fits from 320 px to 4K', async ({ page }) => {
    for (const part of ['spinner', 'dice', 'codes', 'levels']) {
      await open(page, part);
      const shown = page.locator(`.page[data-part=${part}]`);
      await expect(shown).toBeVisible();
      for (const [width, height] of [
        [320, 568],
        [740, 360],
        [3840, 2160],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => shown.evaluate((it) => it.scrollWidth), part).toBe(width);
      }
    }
  });

  test('the policy refuses scripts and styles that are not the site’s files', async ({
    page,
    faults,
  }) => {
    await open(page, 'dice');
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        'beforeend',
        '<img id="smuggled" style="width: 77px" src="data:," onerror="window.ran = true">',
      ),
    );
    await expect
      .poll(() => faults.filter((each) => /Content Security Policy/.test(each)))
      .toHaveLength(2);
    faults.length = 0;
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await expect(page.locator('#smuggled')).not.toHaveCSS('width', '77px');
  });
});
