import { announcements, button, expect, expectAccessible, phone, test } from '../support/index.js';
import { board, openPages, press } from './playing.js';

const LESSON = `<b>Slide</b> it: ${'a block goes on until it is stopped, '.repeat(3)}always.`;

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

test('a lesson is taught, and a page and then the game are finished', async ({ page }) => {
  await openPages(page, { '<i>Lanes</i>': [{ lesson: LESSON }], Bends: [{}] });
  await expect(page.locator('.play-title p')).toHaveText('<i>Lanes</i>');
  await expect(announcements(page)).toContainText(LESSON);
  await expect(page.locator('.play-message')).toHaveText(LESSON);
  const box = await board(page).boundingBox();
  await button(page, 'Hint').tap();
  await expect(page.locator('.play-message')).toContainText('1 move to go');
  expect(await board(page).boundingBox()).toEqual(box);

  await press(page, 'ArrowRight');
  await expect(page.getByRole('heading', { name: 'Page 1 Complete!' })).toBeVisible();
  await expect(page.locator('.play-page')).toHaveText('<i>Lanes</i>');
  await expectAccessible(page);
  await button(page, 'Continue').tap();
  await expect(page.getByRole('heading', { name: /^17 · / })).toBeVisible();
  await board(page).press('ArrowRight');
  await expect(page.getByRole('heading', { name: 'You Finished the Game!' })).toBeVisible();
  await button(page, 'New Level').tap();
  await expect(page).toHaveURL(/levels\/edit\//);
});
