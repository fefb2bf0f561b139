// People's files, read as the command reads them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ROOT,
  button,
  chooseFiles,
  desktop,
  dropFiles,
  expect,
  expectAccessible,
  open,
  test,
  textFile,
} from '../support/index.js';
import { banner, field, paste, tally, winner } from './screen.js';

const WORKBOOK = join(ROOT, 'tests/src/table/fixtures/xlsxwriter.xlsx');

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

const openFile = (page, file) => chooseFiles(page, () => button(page, 'Open…').click(), file);

/** The entries as the page understands them: saved, opened again, and then put back. */
async function entriesOf(page, name) {
  await button(page, 'Save').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await button(page, name).click();
  await page.getByRole('dialog').getByText(name).click();
  return field(page).inputValue();
}

test('sheets, encodings and columns', async ({ page, tessera }, info) => {
  const natively = (name, ...options) => {
    tessera('wheels', 'save', name, '--file', ...options);
    return tessera('wheels', 'show', name);
  };
  await open(page, 'spinner');
  await dropFiles(page, [{ name: 'fair.xlsx', buffer: readFileSync(WORKBOOK) }]);
  await expect(page.getByText("Sheet 1 ('Raffle') is read")).toBeVisible();
  const first = await page.getByRole('table').textContent();
  await page.getByLabel('Sheet').selectOption('2026');
  await expect(page.getByRole('table')).not.toHaveText(first);
  await expectAccessible(page);
  expect(await entriesOf(page, 'Fair')).toBe(natively('Fair', WORKBOOK, '--sheet', '2026'));

  const cyrillic = Buffer.from('c0ededeb0ac8e2e0ed0a', 'hex');
  writeFileSync(info.outputPath('class.txt'), cyrillic);
  await openFile(page, textFile('class.txt', cyrillic));
  await page.getByLabel('Encoding').selectOption('Cyrillic');
  await expect(page.getByRole('checkbox', { name: 'Иван' })).toBeChecked();
  await button(page, 'Edit as Text').click();
  await expect(field(page)).toHaveValue(natively('Class', 'class.txt', '--encoding', 'cp1251'));

  await paste(page, 'Moss,Ada,Oak\nPark,Zoë,Elm\n');
  await expect(banner(page)).toHaveAccessibleName('Check the list of entries');
  await page.getByRole('combobox', { name: 'Labels' }).selectOption('Column 2 (text)');
  await page.getByRole('combobox', { name: 'Joined with' }).selectOption('Column 1 (text)');
  await page.reload();
  expect(await entriesOf(page, 'Joined')).toBe('Ada Moss\nZoë Park\n');

  await openFile(page, textFile('<b>.xlsx', 'PK\x03\x04'));
  await expect(page.getByRole('dialog', { name: 'Could Not Read the List' })).toContainText('<b>');
  await page.keyboard.press('Escape');
  await expect(tally(page)).toHaveText('2 entries');
});

test('a long list is read off the page, and edited a part at a time', async ({ page }) => {
  const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
  await open(page, 'spinner');

  // The worker's script is held back, so the reading lasts until it is stopped.
  await page.route('**/worker.js', () => undefined);
  await openFile(page, textFile('slow.txt', 'Ada\n'));
  await expect(page.getByRole('dialog', { name: 'Reading the List' })).toBeVisible();
  await button(page, 'Stop').click();
  await page.unroute('**/worker.js');
  await expect(tally(page)).toHaveText('6 entries');

  const answers = lines(10000, (i) => `Pupil${i},${'So they said. '.repeat(20)}`);
  await openFile(page, textFile('answers.csv', `Name,Comments\n${answers}`));
  await expect(tally(page)).toHaveText('10000 entries');
  await expect(page.getByText('only its labels, weights and colours are kept')).toBeVisible();
  await page.reload();
  await button(page, 'Spin').click();
  expect(await winner(page)).toMatch(/^Pupil\d+$/);
  await button(page, 'Later Lines').click();
  await expect(field(page)).toHaveValue(/^Pupil1000\n[^]*\nPupil1999$/);
  await field(page).focus();
  await page.keyboard.insertText('Ada\n');
  await expect(tally(page)).toHaveText('10001 entries');
  await button(page, 'Later Lines').click();
  await expect(page.getByText('Lines 2,002 to 3,001')).toBeVisible();
  await expect(field(page)).toHaveValue(/^Pupil2000\n/);
  await field(page).focus();

  await paste(page, 'Ada\n'.repeat(100000));
  await expect(page.getByRole('dialog', { name: 'Could Not Read the List' })).toBeVisible();
  await expect(tally(page)).toHaveText('10001 entries');
});

test('Ctrl+Z brings back the last list, and nothing of an older one', async ({ page }) => {
  const press = (key) => page.keyboard.press(key);
  await open(page, 'spinner');
  await field(page).fill('Ada\nBen');
  await button(page, 'Spin').click();
  await button(page, 'Take Out').click();
  await button(page, 'Clear').click();
  await expect(field(page)).toBeFocused();
  await press('Control+z');
  await expect(field(page)).toHaveValue('Ada\nBen');
  await expect(tally(page)).toHaveText('1 of 2 left');

  await button(page, 'Clear').click();
  await page.keyboard.type('Cleo');
  await press('Control+a');
  await press('Delete');
  await press('Control+z');
  await expect(field(page)).toHaveValue('Cleo');
  for (let presses = 0; presses < 6; presses++) await press('Control+z');
  await expect(field(page)).toHaveValue('');
});

test('a table of few but long lines is pasted into the list', async ({ page }) => {
  const answers = Array.from({ length: 30 }, (_, i) => `Pupil${i},${'So. '.repeat(20000)}`);
  await open(page, 'spinner');
  await button(page, 'Clear').click();
  await paste(page, ['Name,Comments', ...answers].join('\n'));
  await expect(page.getByText('only its labels, weights and colours are kept')).toBeVisible();
  await expect(tally(page)).toHaveText('30 entries');
});
