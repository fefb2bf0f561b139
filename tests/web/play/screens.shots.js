import { button, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { board, hall, HOPELESSLY_HARD, linkTo, openPages, press, THREE_SIDES } from './playing.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('play', async ({ page, tessera }) => {
  const { uuid } = JSON.parse(tessera('levels', 'list', '--json')).pages[2][14];
  await open(page, `levels/play/${uuid}`);
  await button(page, 'Hint').click();
  await expect(page.locator('.play-message')).toContainText('to go');
  await shot(page, 'hint');
  await button(page, 'Share Level').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await shot(page, 'share');
  await press(page, 'Escape');

  await open(page, `levels/play/${THREE_SIDES}`);
  await expect(page.getByRole('heading', { name: 'Three Sides' })).toBeVisible();
  await press(page, 'h', 'ArrowRight', 'ArrowDown', 'ArrowLeft');
  await expect(button(page, 'Continue')).toBeVisible();
  await shot(page, 'win');
  await button(page, 'Watch Your Best').click();
  await press(page, 'y');
  await shot(page, 'watching');

  await page.goto(linkTo(hall(40)));
  await expect(button(page, 'Keep in My Levels')).toBeVisible();
  await shot(page, 'large');
  await press(page, '+', 'ArrowRight');
  await shot(page, 'zoomed');

  const name = 'A crowd of blocks with a name that goes on and on';
  await page.goto(linkTo({ ...HOPELESSLY_HARD, info: { name, creators: ['Ada', 'Grace'] } }));
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await board(page).press('h');
  await expect(button(page, 'Stop Searching')).toBeVisible();
  await shot(page, 'searching');

  await page.goto(linkTo(hall(40)).slice(0, 90));
  await expect(page.getByRole('dialog')).toBeVisible();
  await shot(page, 'damaged');
});

test('finishing', async ({ page }) => {
  const matched = { 'creator-score': { moves: 1, distance: 2 } };
  const lesson = 'A hollow block lights no plate, but it slides, and it can stop other blocks.';
  const lanes = [{ lesson }, matched, {}, matched];
  await openPages(page, { 'Hollow Blocks': lanes, Colours: [matched] });
  await expect(page.locator('.play-message')).toHaveText(lesson);
  await shot(page, 'lesson');
  for (const number of [1, 2, 3, 4, 17]) {
    await expect(page.getByRole('heading', { name: `${number} · Lane` })).toBeVisible();
    await board(page).press('ArrowRight');
    await expect(button(page, 'Replay')).toBeVisible();
    if (number >= 4) await shot(page, number === 4 ? 'page' : 'game');
    if (number <= 4) await button(page, 'Continue').click();
  }
});
