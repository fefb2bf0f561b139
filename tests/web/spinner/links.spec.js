import { button, desktop, expect, open, test } from '../support/index.js';
import { field, tally } from './screen.js';

// Links like this one have been sent, and must keep opening.
const LUNCH =
  '#wheel=1eNrLSUxKzdFRKE_NTM8o0VFIzs_JL-IKyKyqStRRMNZRyC9KzEtP5YrKP7xaR8GQCwB07A9nAAAA';
const LUNCH_TEXT = 'label, weight, color\nPizza, 3, orange\nZoë, 1\n';

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

test('a link opens, and loses nothing that was typed in any tab', async ({ page, context }) => {
  const typed = 'Guests:\nAda\nBen';
  await open(page, 'spinner');
  await field(page).fill(typed);
  await button(page, 'Spin').click();
  await button(page, 'Take Out').click();
  await button(page, 'Share Wheel').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.close();

  const other = await context.newPage();
  await other.goto(`./${LUNCH}`);
  await expect(field(other)).toHaveValue(LUNCH_TEXT);
  await expect(other).toHaveURL(/#\/spinner$/);

  await other.goto(link.slice(0, -9));
  await expect(other.getByRole('dialog', { name: 'Could Not Open the Link' })).toContainText(
    'damaged',
  );
  await other.keyboard.press('Escape');
  await expect(field(other)).toHaveValue(LUNCH_TEXT);
  await other.goto(link);
  await expect(field(other)).toHaveValue('Ada\nBen\n');

  await other.reload();
  await button(other, 'Saved Wheels').click();
  await other.getByRole('button', { name: /^Guests:, Ada/ }).click();
  await expect(field(other)).toHaveValue(typed);
  await expect(tally(other)).toHaveText('1 of 2 left');

  await button(other, 'Saved Wheels').click();
  await other.getByRole('button', { name: /^Remove label/ }).click();
  await button(other, 'Remove').click();
  const third = await context.newPage();
  await open(third, 'spinner');
  await button(third, 'Saved Wheels').click();
  await expect(third.getByRole('dialog').locator('.row')).toHaveText([/^Classic/, /^Guests/]);
});

test('a list that cannot be set aside stays', async ({ page }) => {
  await open(page, 'spinner');
  await field(page).fill('Ada');
  await expect(tally(page)).toHaveText('1 entry');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.goto(`./${LUNCH}`);
  await expect(page.getByRole('dialog')).toContainText('storage is full');
  await page.reload();
  await expect(field(page)).toHaveValue('Ada');
});
