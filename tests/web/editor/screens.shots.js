import { expect, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import * as E from './editor.js';

const { button, dialog, press } = E;
const PAINTBOX = '70df1619-a1da-45af-a611-6679a3beba43';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the editor', async ({ page }) => {
  await E.edit(page, 'new');
  await shot(page, 'new');
  await press(page, '3 Space 2 Space');
  await expect(E.verdict(page)).toContainText('Already won');
  await shot(page, 'already-won');
  await press(page, 'Control+z ArrowRight Space Control+Enter ArrowRight');
  await expect(button(page, 'Keep Editing')).toBeVisible();
  await shot(page, 'won');
  await press(page, 'Control+Enter Control+s');
  await expect(dialog(page, 'Name Your Level')).toBeVisible();
  await shot(page, 'naming');
  await press(page, 'Escape');

  await E.edit(page, PAINTBOX);
  await E.radio(page, 'Purple').click();
  await E.radio(page, 'Block').click();
  await expect(E.verdict(page)).toContainText('Solvable');
  await shot(page, 'level');
  await button(page, 'Level Menu').click();
  await shot(page, 'menu');
  await page.getByRole('menuitem', { name: 'Share' }).click();
  await expect(button(page, 'Copy Link')).toBeVisible();
  await shot(page, 'share');
  await button(page, 'Close').click();
  await button(page, 'Playtest').click();
  await shot(page, 'playtest');
  await button(page, 'Back to Editor').click();

  await E.setStorageFull(page, true);
  await press(page, '2 Space Escape');
  await expect(dialog(page, 'Save Your Changes?')).toBeVisible();
  await shot(page, 'leaving');
  await press(page, 'Enter');
  await expect(dialog(page, 'Could Not Save')).toBeVisible();
  await shot(page, 'not-saved');
});

test('selecting, pasting and a spare block', async ({ page }) => {
  await E.edit(page, E.THREE_SIDES);
  await expect(E.verdict(page)).toContainText('Solvable');
  await press(page, 'r 1 Space ArrowRight ArrowRight ArrowRight');
  await shot(page, 'rectangle');
  await press(page, 'Escape d 4 ArrowUp Space');
  await expect(E.remark(page)).toBeVisible();
  await shot(page, 'spare');
  await press(page, 'Control+a Control+c');
  await shot(page, 'selected');
  await press(page, 'Control+v ArrowLeft');
  await shot(page, 'pasting');
  const mode = button(page, /^Mode:/);
  if (await mode.isVisible()) await mode.click();
  await shot(page, 'modes');
});
