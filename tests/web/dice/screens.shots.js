import { expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { controls, enter, landed, SLOW_DICE } from './steps.js';

test('dice', async ({ page }) => {
  const { button, table, field, other, comparison, progress } = controls(page);
  await open(page, 'dice');
  await shot(page, 'empty');
  await table.click();
  await landed(page, 1);
  await shot(page, 'ur');
  await button('Choose Dice to Throw').click();
  await shot(page, 'menu');
  await page.keyboard.press('Escape');

  await button('Odds').click();
  await enter(other, 'reroll(abs(d6-d6), 5)');
  await expect(comparison).toContainText('Not the same');
  await shot(page, 'odds');
  await button('Total').click();
  await enter(other, '');
  await enter(field, SLOW_DICE);
  await expect(progress).toHaveAttribute('value');
  await shot(page, 'counting');
  await button('Stop').click();
  await shot(page, 'stopped');
  await enter(field, '100000d6');
  await table.click();
  await landed(page, 1);
  await shot(page, 'too-many');

  await enter(field, '4d6kh3+d20+d12+d10+d8+d4+d%+2');
  await table.click();
  await landed(page, 1);
  await shot(page, 'any-odds');
  await button('Odds').click();
  await button('Share the Dice').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await shot(page, 'share');
  await button('Close').click();
  await enter(field, '2d6+3d');
  await shot(page, 'fault');
  await enter(field, 'ur');
  await page.goto(link);
  await expect(button('Keep')).toBeVisible();
  await table.click();
  await landed(page, 1);
  await shot(page, 'link');
});
