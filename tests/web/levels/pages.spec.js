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
import { card, dialog, notes, pageTitle } from './controls.js';
import { titlesInStore } from './store.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const LONG = 'A very long title, <b>which</b> no phone has the room for';

test.describe(() => {
  test.use(phone);

  test('a finger titles a page and moves it', async ({ page, tessera }) => {
    const field = page.getByRole('textbox', { name: 'Title' });
    await open(page, 'levels');
    await expect(pageTitle(page)).toHaveText('Sliding');
    await expect(button(page, 'Title…')).toBeHidden();
    await button(page, 'Arrange').tap();
    await button(page, 'Title…').tap();
    await expect(field).toHaveValue('Sliding');
    await field.fill(LONG);
    await field.press('Enter');
    await expect(pageTitle(page)).toHaveText(LONG);
    await expect(button(page, 'Move Page…')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await button(page, 'Move Page…').tap();
    await page.getByRole('spinbutton', { name: 'Page' }).fill('4');
    await button(page, 'Move').tap();
    await page.getByRole('spinbutton', { name: 'Page' }).fill('3');
    await button(page, 'Move').tap();
    await expect(notes(page)).toHaveText('Page 1 is now page 3');
    await expect(card(page, 'Level 33: Three Sides')).toBeVisible();
    expect(await titlesInStore(page, tessera)).toEqual(['Hollow Blocks', 'Colours', LONG]);
  });
});

test.describe(() => {
  test.use(desktop);

  test('keys title and move pages, and undo that', async ({ page, tessera }) => {
    const { keyboard } = page;
    const titles = () => titlesInStore(page, tessera);
    await open(page, 'levels');
    await keyboard.press('Alt+Shift+PageDown');
    await keyboard.press('PageDown');
    await expect(announcements(page)).toContainText('Page 2 of 3, Hollow Blocks, 0 of 16 solved');

    await keyboard.press('3');
    await keyboard.press('Shift+F2');
    await keyboard.type('Rings\n');
    await expect(pageTitle(page)).toHaveText('Rings');
    await keyboard.press('Alt+Shift+PageUp');
    await expect.poll(titles).toEqual(['Rings', 'Sliding', 'Colours']);
    await keyboard.press('Shift+M');
    await expect(dialog(page, 'Move Page')).toBeVisible();
    await keyboard.type('3\n');
    await expect.poll(titles).toEqual(['Sliding', 'Colours', 'Rings']);
    await expect(card(page, 'Level 33:')).toBeFocused();

    for (let steps = 0; steps < 3; steps++) await keyboard.press('Control+Z');
    await expect(pageTitle(page)).toHaveText('Hollow Blocks');
    expect(await titles()).toEqual(['Sliding', 'Hollow Blocks', 'Colours']);
  });
});
