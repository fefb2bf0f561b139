import { button, chooseFiles, expect, open, test, textFile } from '../support/index.js';
import { shot } from '../support/shots.js';
import { field, rows, space, status } from './codes-page.js';

test('every screen of Codes', async ({ page }) => {
  const create = async (outcome) => {
    await button(page, 'Create').click();
    await expect(status(page)).toContainText(outcome);
  };
  const back = async () => (await button(page, 'Back').isVisible()) && button(page, 'Back').click();

  await open(page, 'codes');
  await expect(space(page)).toContainText('possible codes');
  await shot(page, 'first');
  await button(page, 'Presets').click();
  await shot(page, 'presets');
  await page.keyboard.press('Escape');

  await field(page, 'Slots').fill('2');
  await field(page, 'Count').fill('501');
  await button(page, 'Draw').click();
  await create('Created');
  await rows(page).nth(1).click();
  await shot(page, 'draw');
  await button(page, 'Export').click();
  await shot(page, 'export');
  await page.keyboard.press('Escape');
  await back();

  await page.getByText('More Options').click();
  await field(page, 'Pattern').fill('SALE-###-##');
  await page.getByRole('switch', { name: 'No rude words' }).check();
  const choose = button(page, 'Excluded codes: Choose a File');
  await chooseFiles(page, () => choose.click(), textFile('spring sale.txt', 'SALE-abc-de\n'));
  await expect(page.getByText('spring sale.txt')).toBeVisible();
  await shot(page, 'options');
  await field(page, 'Count').fill('1000000');
  await create('Creating');
  await expect(rows(page).first()).toBeVisible();
  await shot(page, 'running');
  await expect(status(page)).toContainText('Created', { timeout: 200000 });
  await page.getByRole('listbox').press('End');
  await expect(rows(page).last()).toContainText('1,000,000');
  await shot(page, 'millions');
  await back();
  await button(page, 'Shuffle').click();
  await create('memory budget');
  await shot(page, 'refused');
  await page.reload();
  await expect(space(page)).toContainText('again');
  await field(page, 'Count').fill('20000000');
  await button(page, 'Create').click();
  await shot(page, 'faults');

  await button(page, 'UUIDs').click();
  await field(page, 'Inspect').fill('c232ab00-9414-11ec-b3c8-00163e001122');
  await shot(page, 'inspect');
  await field(page, 'Count').fill('25');
  await create('Created');
  await expect(rows(page).first()).toBeVisible();
  await shot(page, 'uuids');
  await back();
  await page.getByRole('combobox', { name: 'Kind' }).selectOption({ index: 2 });
  await shot(page, 'named');
});
