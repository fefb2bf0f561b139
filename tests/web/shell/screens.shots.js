import { open, test } from '../support/index.js';
import { shot } from '../support/shots.js';

test('the menu and its dialogs', async ({ page }) => {
  await open(page, 'spinner');
  for (const [item, name] of [
    ['Keyboard Shortcuts', 'shortcuts'],
    ['About Tessera', 'about'],
  ]) {
    await page.getByRole('button', { name: 'Main Menu' }).click();
    await shot(page, 'menu');
    await page.getByRole('menuitem', { name: item }).click();
    await shot(page, name);
    await page.keyboard.press('Escape');
  }
  await page.goto('./licences.html');
  await shot(page, 'licences');
});
