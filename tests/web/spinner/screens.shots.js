import { join } from 'node:path';
import { ROOT, button, chooseFiles, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { CLASS, field, paste, tab, tally, winner } from './screen.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the spinner', async ({ page }) => {
  const pressIfShown = async (name) => {
    if (await button(page, name).isVisible()) await button(page, name).click();
  };
  const shotOfDialog = async (name) => {
    await expect(page.getByRole('dialog')).toBeVisible();
    await shot(page, name);
    await page.keyboard.press('Escape');
  };
  await open(page, 'spinner');
  await shot(page, 'first');
  await paste(page, CLASS);
  await shot(page, 'pasted');
  await button(page, 'Wheel').click();
  for (let spins = 0; spins < 3; spins++) {
    await button(page, 'Spin').click();
    await winner(page);
    if (spins < 2) await button(page, 'Take Out').click();
  }
  await shot(page, 'winner');
  await button(page, 'Speed and Laps').click();
  await shotOfDialog('speed');
  await button(page, 'Share Wheel').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await shotOfDialog('share');

  await pressIfShown('Entries');
  await shot(page, 'entries');
  await tab(page, 'History').click();
  await shot(page, 'history');
  await tab(page, 'Taken Out').click();
  await shot(page, 'out');
  await tab(page, 'Entries').click();
  await button(page, 'Save').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Class 5B');
  await shot(page, 'save');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Class 5B')).toBeVisible();

  const workbook = join(ROOT, 'tests/src/table/fixtures/xlsxwriter.xlsx');
  await chooseFiles(page, () => button(page, 'Open…').click(), workbook);
  await expect(button(page, 'Undo')).toBeVisible();
  await pressIfShown('Entries');
  await shot(page, 'workbook');
  await button(page, 'Clear').click();
  await paste(page, `${CLASS}\n`.repeat(100));
  await pressIfShown('Entries');
  await shot(page, 'long');
  await button(page, 'Clear').click();
  await field(page).fill('Moss,Ada,Oak\nPark,Zoë,Elm\nDiaz,Cleo,Ash');
  await expect(field(page)).toHaveAttribute('aria-invalid', 'true');
  await shot(page, 'columns');

  await page.goto(link);
  await expect(tally(page)).toHaveText('14 entries');
  await shot(page, 'linked');
  await page.reload();
  await expect(button(page, 'Spin')).toBeVisible();
  await pressIfShown('Entries');
  await button(page, 'Saved Wheels').click();
  await shotOfDialog('saved');
});
