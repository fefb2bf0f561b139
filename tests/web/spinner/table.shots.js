import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, dropFiles, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { paste } from './screen.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a table', async ({ page }) => {
  const buffer = readFileSync(join(ROOT, 'tests/view/spinner/list/fixtures/gradebook.csv'));
  await open(page, 'spinner');
  await dropFiles(page, [{ name: '5B.csv', buffer }]);
  await page.getByRole('combobox', { name: 'Weights' }).selectOption('Merits');
  await page.getByRole('checkbox', { name: 'Dev Rao' }).uncheck();
  await expect(page.getByText('Entries replaced')).toBeHidden({ timeout: 20000 });
  await shot(page, 'table');
  await paste(page, '101\tMoss\tAda\tada@school.example\n102\tPark\tBen\tben@school.example\n');
  await page.getByText('Titles and Lines').click();
  await shot(page, 'table-ambiguous');
});
