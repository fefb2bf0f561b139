// An opened or pasted table shows as its entries, and as nothing else.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ROOT,
  button,
  desktop,
  dropFiles,
  expect,
  expectAccessible,
  open,
  test,
} from '../support/index.js';
import { field, paste, tally } from './screen.js';

const GRADEBOOK = readFileSync(join(ROOT, 'tests/view/spinner/list/fixtures/gradebook.csv'));
const PRIVATE = /@school|7701\d\d|87\.5/;

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

const tick = (page, name) => page.getByRole('checkbox', { name, exact: true });
const cells = (page, name) => page.getByRole('row', { name }).getByRole('cell');

async function expectNothingPrivate(page) {
  expect(await page.content()).not.toMatch(PRIVATE);
  const held = () => [localStorage, sessionStorage, document.querySelector('textarea').value];
  expect(JSON.stringify(await page.evaluate(held))).not.toMatch(PRIVATE);
}

test('a gradebook is ticked by keyboard, and shows nothing private', async ({ page }) => {
  await open(page, 'spinner');
  await dropFiles(page, [{ name: '5B.csv', buffer: GRADEBOOK }]);
  await expect(cells(page, 'Class average')).toHaveText(['Not a person']);
  await expectNothingPrivate(page);
  await expectAccessible(page);

  for (const key of ['Control+e', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Space'])
    await page.keyboard.press(key);
  await expect(tally(page)).toHaveText('9 entries');
  await expect(tick(page, 'Ben Park')).toBeFocused();
  const weights = page.getByRole('combobox', { name: 'Weights' });
  await weights.selectOption('Merits');
  await expect(cells(page, 'Dev Rao')).toHaveText(['1', '5.26%']);

  // On the way from First Name to Quiz, the arrows pass Email.
  await page.getByRole('combobox', { name: 'Labels' }).press('ArrowDown');
  await expectNothingPrivate(page);
  await page.keyboard.press('Enter');

  await button(page, 'Clear').click();
  await page.keyboard.press('Control+z');
  await expect(tick(page, 'Ben Park')).not.toBeChecked();
  await button(page, 'Share Wheel').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await button(page, 'Edit as Text').click();
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveValue(/\nAmara Okafor, 3\nChloé Martin, 2\n/);
  const text = await field(page).inputValue();
  await expectNothingPrivate(page);

  await button(page, 'Clear').click();
  await page.goto(link);
  await expect(field(page)).toHaveValue(text);
});

test('a long table is ticked a page at a time, and keeps its place', async ({ page }) => {
  const rows = Array.from({ length: 3000 }, (_, i) => `Guest ${i}\t${i}@school.example\t1`);
  await open(page, 'spinner');
  await field(page).focus();
  await paste(page, ['Name\tEmail\tTickets', ...rows].join('\n'));
  await button(page, 'Later Rows').click();
  await expect(page.getByText('Rows 201 to 400')).toBeVisible();
  await tick(page, 'Guest 350').uncheck();
  await expect(tally(page)).toHaveText('2999 entries');
  await expect(tick(page, 'Guest 350')).toBeFocused();
  await expect(tick(page, 'Guest 350')).toBeInViewport();
  await expectNothingPrivate(page);
});

test('cells that are dragged into the list are not shown raw', async ({ page }) => {
  await open(page, 'spinner');
  await page.keyboard.press('Control+e');
  await field(page).evaluate((area) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData('text/plain', 'Ada\tada@school.example\nBen\tben@school.example\n');
    area.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(tick(page, 'Ben')).toBeChecked();
  await expectNothingPrivate(page);
});
