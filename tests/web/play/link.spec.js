import { inflateSync } from 'node:zlib';
import { button, expect, open, phone, test } from '../support/index.js';
import {
  blockAt,
  board,
  figure,
  holdStorage,
  levelOf,
  linkTo,
  swipeMoves,
  THREE_SIDES,
} from './playing.js';

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

test('a link carries the level’s file, and one that is damaged says so', async ({
  page,
  tessera,
}) => {
  await open(page, `levels/play/${THREE_SIDES}`);
  await button(page, 'Share Level').tap();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Close').tap();
  const carried = inflateSync(Buffer.from(link.split('#level=1')[1], 'base64url'));
  expect(carried.toString()).toBe(tessera('levels', 'export', '1'));

  for (const [address, fault] of [
    [link.slice(0, -20), 'This link is damaged'],
    [linkTo(levelOf(['A..'])), 'plate'],
    [linkTo([1, 2]), 'Could Not Open the Link'],
    ['./#/levels/play/nonsense', 'Could Not Find the Level'],
    [`./#/levels/play/${THREE_SIDES.replace('6', '7')}`, 'This browser has no such level'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('dialog')).toContainText(fault);
    await button(page, 'Close').tap();
    await expect(page).toHaveURL(/#\/levels$/);
  }

  await page.goto(link);
  await expect(page).toHaveURL(new RegExp(`#/levels/play/${THREE_SIDES}$`));
});

test('a shared level outlives a reload, and is kept beside one with its UUID', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const link = linkTo(levelOf(['A..', '##a'], { uuid: THREE_SIDES, name, creators: [name] }));
  await page.goto(link);
  await expect(board(page)).toHaveAccessibleDescription(/Blue plate at column 3, row 2\.$/);
  await expect(page.getByRole('list', { name: 'Walls' })).toHaveText(
    'Row 2: wall at columns 1 to 2.',
  );
  await swipeMoves(page, '0,0R');
  await page.reload();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await swipeMoves(page, '2,0D');
  await expect(page.getByRole('heading', { name: 'Solved!' })).toBeVisible();
  await expect(button(page, 'Continue')).toBeHidden();

  await button(page, 'Keep in My Levels').tap();
  await expect(page.getByRole('status')).toContainText(`Kept “${name}” in My Levels`);
  await expect(page).toHaveURL(/#\/levels\/play\/[\da-f-]{36}$/);
  const kept = page.url();
  await page.goBack();
  await expect(page).toHaveURL(/#\/levels$/);

  await open(page, `levels/play/${THREE_SIDES}`);
  await page.reload();
  await expect(page.getByRole('heading', { name: '1 · Three Sides' })).toBeVisible();
  await expect(button(page, 'Watch Your Best')).toBeDisabled();

  await page.goto(link);
  await expect(page).toHaveURL(kept);
  await expect(blockAt(page, 0, 0)).toBeVisible();
  await button(page, 'Watch Your Best').tap();
  await expect(figure(page, 'Moves: 2')).toBeVisible();
});

test('a slow Keep does not fetch the user back from another part', async ({ page, context }) => {
  const info = { uuid: THREE_SIDES.replace('6', '7'), name: 'Twin' };
  await page.goto(linkTo(levelOf(['A.a'], info)));
  await expect(blockAt(page, 0, 0)).toBeVisible();
  const other = await context.newPage();
  await other.goto(linkTo(levelOf(['A..a'], info)));
  await button(other, 'Keep in My Levels').tap();
  await expect(other).toHaveURL(new RegExp(info.uuid));
  await other.close();

  await page.evaluate(holdStorage);
  await button(page, 'Keep in My Levels').tap();
  await page.getByRole('link', { name: 'Dice' }).tap();
  await page.evaluate(() => (window.isHeld = false));
  await expect(page.getByText('Kept “Twin” in My Levels')).toBeVisible();
  await expect(page).toHaveURL(/#\/dice$/);
});
