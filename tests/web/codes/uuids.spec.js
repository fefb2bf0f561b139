import {
  button,
  desktop,
  downloaded,
  expect,
  expectAccessible,
  open,
  phone,
  tabTo,
  test,
} from '../support/index.js';
import { clipboard, exported, field, linesOf, notes, rows, status } from './codes-page.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
const kind = (page) => page.getByRole('combobox', { name: 'Kind' });

test.describe('on a phone', () => {
  test.use(phone);

  test('UUIDs are made and inspected by touch', async ({ page, tessera }) => {
    await open(page, 'codes');
    await button(page, 'UUIDs').tap();
    await kind(page).selectOption('Version 7: time and chance');
    await field(page, 'Count').fill('2500');
    await button(page, 'Create').tap();
    await expect(status(page)).toHaveText('Created 2,500 UUIDs');
    const { uuids } = JSON.parse((await exported(page, 'JSON', 'tap')).bytes);
    expect([...new Set(uuids)].sort()).toEqual(uuids);
    await button(page, 'Copy').tap();
    await expect(notes(page)).toHaveText('Copied 2,500 UUIDs');
    expect(linesOf(await clipboard(page))).toEqual(uuids);

    await page.setViewportSize({ width: 320, height: 568 });
    const overflow = (list) => list.scrollWidth - list.clientWidth;
    await expect.poll(() => page.getByRole('listbox').evaluate(overflow)).toBe(0);

    await page.reload();
    await expect(field(page, 'Count')).toHaveValue('2,500');
    await field(page, 'Inspect').fill('<b>no</b>');
    await expect(field(page, 'Inspect')).toHaveAccessibleDescription(/<b>no<\/b>/);
    for (const uuid of [
      uuids[0],
      'ffffffff-ffff-7fff-bfff-ffffffffffff',
      '{00000000-0000-1000-8000-00163E001122}',
    ]) {
      await field(page, 'Inspect').fill(uuid);
      const values = linesOf(tessera('uuid', '--inspect', uuid)).map((line) => line.slice(13));
      await expect(page.getByRole('definition')).toHaveText(values);
    }
    await expectAccessible(page);

    await kind(page).selectOption({ index: 2 });
    await page.locator('[name=namespace]').fill('nowhere');
    await button(page, 'Create').tap();
    await expect(status(page)).toContainText('nowhere');
    await button(page, 'Back to the Form').tap();
    await expect(kind(page)).toBeVisible();
  });
});

test.describe('on a desktop', () => {
  test.use(desktop);

  test('a name gets the UUID that the command gives it, by keyboard', async ({ page, tessera }) => {
    const { keyboard } = page;
    await open(page, 'codes/uuids');
    await tabTo(page, kind(page));
    for (const key of ['ArrowDown', 'ArrowDown', 'Tab']) await keyboard.press(key);
    await keyboard.type('nowhere');
    await keyboard.press('Control+Enter');
    await expect(status(page)).toContainText('nowhere');
    await keyboard.press('Control+a');
    await keyboard.type('url');
    await keyboard.press('Tab');
    await keyboard.type('https://example.com/größe\n');
    const uuid = tessera('uuid', '--namespace=url', '--name=https://example.com/größe');
    await expect(rows(page)).toHaveAccessibleName(uuid.trim());
    const file = await downloaded(page, () => keyboard.press('Control+s'));
    expect([file.name, String(file.bytes)]).toEqual(['uuids.csv', `uuid\n${uuid}`]);
  });
});
