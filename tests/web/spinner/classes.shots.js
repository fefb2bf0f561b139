import { button, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { CLASS, paste, tab, tally } from './screen.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a class, and its show', async ({ page }) => {
  const press = (key) => page.keyboard.press(key);
  await open(page, 'spinner');
  await paste(page, `${CLASS}\nOluwaseun Adeyemi-Clarke\nPriya\nQuinn\nRosa\nSami\nTomás`);
  await button(page, 'Wheel').click();
  await press('Control+s');
  await page.getByRole('textbox', { name: 'Name' }).fill('Class 5B');
  await press('Enter');
  await expect(page.getByText('Saved “Class 5B”')).toBeVisible();
  await page.reload();
  for (let day = 1; day <= 5; day++) {
    await page.clock.setFixedTime(Date.now() - (5 - day) * 86400000);
    await button(page, 'Spin').click();
    await button(page, 'Take Out').click();
    await expect(tally(page)).toContainText(`${20 - day} of 20 left`);
  }
  await button(page, 'More').click();
  await shot(page, 'more');
  await page.getByRole('menuitem', { name: 'Mark Absent…' }).click();
  for (const name of ['Ben', 'Hiro']) await page.getByRole('checkbox', { name }).check();
  await shot(page, 'register');
  await button(page, 'Done').click();
  await press('F11');
  await shot(page, 'show');
  await press('w');
  await page.getByRole('dialog').getByRole('textbox').fill('30');
  await press('Enter');
  await expect(page.getByText('can still win')).toBeVisible();
  await shot(page, 'several');
  await press('Escape');
  await press('F9');
  await tab(page, 'History').click();
  await shot(page, 'dates');
  await tab(page, 'Taken Out').click();
  await shot(page, 'absent');
  await press('Escape');
  await paste(page, 'Ada');
  await button(page, 'Spin').click();
  await button(page, 'Take Out').click();
  await shot(page, 'over');
  await button(page, 'New Round…').click();
  await shot(page, 'round');
});
