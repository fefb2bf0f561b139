import { button, expect, open, test } from '../support/index.js';
import { shot } from '../support/shots.js';
import { board, hall, HOPELESSLY_HARD, linkTo, press, THREE_SIDES } from './playing.js';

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
