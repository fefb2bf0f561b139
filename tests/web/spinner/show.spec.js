// A prize draw: full screen, several winners in turn, and a range of numbers.
import { typeList } from '../data/steps.js';
import {
  announcements,
  button,
  desktop,
  expect,
  expectAccessible,
  open,
  phone,
  test,
} from '../support/index.js';
import { banner, field, paste, rows, tab, tally, winner } from './screen.js';

const heading = (page) => page.locator('.spinner-heading');
const winners = (page) => page.locator('.spinner-winners');
const spinButton = (page) => page.locator('[data-action=spin]');

async function answer(page, text) {
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test.describe('on an iPhone, which has no full screen of its own', () => {
  test.use(phone);

  test('the show has only the stage, a tap spins, and a winner gets confetti', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
    );
    await open(page, 'spinner');
    await button(page, 'Speed and Laps').tap();
    await page.getByRole('menuitemradio', { name: '1 Lap' }).tap();
    await button(page, 'Entries').tap();
    await page.getByLabel('Take winners out').tap();
    await button(page, 'Main Menu').tap();
    await page.getByRole('menu').getByText('Full Screen').tap();
    await expect(page.getByRole('button')).toHaveCount(2);
    await expect(spinButton(page)).toBeFocused();
    await expect(heading(page)).toHaveAccessibleName(/6 entries/);
    await expectAccessible(page);

    const confetti = page.waitForFunction(() => {
      const canvas = document.querySelector('.spinner-confetti');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some(Boolean);
    });
    await heading(page).tap();
    const first = await winner(page);
    await confetti;
    await expect(heading(page)).toHaveAccessibleName(/5 of 6 left/);
    await expect(winners(page)).toHaveAccessibleName(new RegExp(first));
    await button(page, 'Leave Full Screen').tap();
    await expect(heading(page)).toBeHidden();
    await expect(field(page)).toBeVisible();
  });
});

test.describe('at a desk', () => {
  test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

  test('several winners come in turn, one win to a person, until Escape', async ({ page }) => {
    await page.clock.install();
    await open(page, 'spinner');
    await typeList(page, ...Array(20).fill('Ada'), 'Ben', 'Cleo', 'Dev', 'Elif');
    await button(page, 'More').click();
    await page.getByRole('menuitemcheckbox', { name: 'One Win to a Person' }).click();
    await page.keyboard.press('F11');
    await expect(field(page)).toBeHidden();
    await page.keyboard.press('w');
    await answer(page, '6');
    await expect(page.getByRole('textbox')).toHaveAccessibleDescription(/5/);
    await expectAccessible(page);

    await page.clock.pauseAt(Date.now() + 600000);
    await answer(page, '4');
    await expect(announcements(page)).toContainText('Winner');
    await expect(spinButton(page)).toHaveText('Stop');
    await page.clock.runFor(5100);
    await page.keyboard.press('Escape');
    await expect(spinButton(page)).toHaveText('Spin');
    await expect(winners(page)).toBeVisible();
    await page.clock.runFor(5100);
    await page.clock.resume();

    await page.keyboard.press('F9');
    await tab(page, 'History').click();
    await expect(rows(page)).toHaveCount(3);
    expect(new Set(await rows(page).locator('[dir]').allTextContents()).size).toBe(3);
  });

  test('a range of numbers takes the place of the list', async ({ page }) => {
    await open(page, 'spinner');
    await page.keyboard.press('g');
    await answer(page, 'one to ten');
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveAttribute(
      'aria-invalid',
      'true',
    );
    await expectAccessible(page);
    await answer(page, '101-150');
    await expect(tally(page)).toHaveText('50 entries');
    await expect(button(page, 'Undo')).toBeVisible();
    await page.keyboard.press('Space');
    await expect(banner(page)).toHaveAccessibleName(/^Winner: 1(0[1-9]|[1-4]\d|50)$/);
  });

  test('under a screen that covers the page, its keys and paste do nothing', async ({ page }) => {
    await open(page, 'spinner');
    await page.keyboard.press('t');
    await expect(page).toHaveURL(/spinner\/teams/);
    await page.reload();
    await expect(page.locator('.spinner-cover')).toBeVisible();
    await page.keyboard.press('l');
    await paste(page, 'Ada\nBen');
    await page.goBack();
    await expect(spinButton(page)).toBeFocused();
    await expect(tally(page)).toHaveText('6 entries');
    await expect(button(page, 'Light')).toHaveAttribute('aria-pressed', 'true');
  });
});
