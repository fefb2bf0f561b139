import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { swipeMoves } from '../play/playing.js';
import {
  COMMAND,
  button,
  downloaded,
  dropFiles,
  expect,
  expectAccessible,
  open,
  phone,
  test,
} from '../support/index.js';
import { card, dialog, fromMenu, notes, openLevels, pageHeading, pageTitle } from './controls.js';
import { levelFile, listStore, namesInStore, uuidOf } from './store.js';
import { Studio } from './studio.js';

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

const HOSTILE = '<img src=x onerror=alert(1)>';

const asDropped = (path) => ({ name: 'Harbour.BLEVELS', buffer: readFileSync(path) });

async function win(page, name) {
  await card(page, name).tap();
  await swipeMoves(page, '0,0R');
  await expect(button(page, 'Replay')).toBeVisible();
  await page.goBack();
}

test('a pack from the window is played, then updated, and the scores are still there', async ({
  page,
  tessera,
}) => {
  test.skip(!existsSync(`${COMMAND}-app`) && !process.env.TESSERA_NO_SKIPS, 'There is no app');
  test.slow();
  const studio = new Studio(tessera);
  studio.addPage(1, 'Harbour', { 1: 'Quay', 2: 'Pier' });
  studio.addPage(2, 'Hills', { 3: 'Ridge' });
  tessera('play', uuidOf(2), '--moves', '0,0R', '--store', studio.folder);

  await open(page, 'levels');
  await openLevels(page, await studio.packInWindow('first.blevels'), 'tap');
  await expect(notes(page)).toHaveText('3 levels added');
  await expect(pageHeading(page)).toHaveText('Harbour 0 of 2 solved', { useInnerText: true });
  await win(page, 'Level 49: Quay');
  await expect(pageHeading(page)).toContainText('1 of 2 solved');
  await button(page, 'Next Page').tap();
  await win(page, 'Level 65: Ridge');
  await expect(pageHeading(page)).toHaveText('Hills Finished', { useInnerText: true });
  await expectAccessible(page);

  studio.levels('rename', uuidOf(1), 'Old Quay');
  studio.draw(2, 'Pier', 5);
  studio.addPage(1, 'The Docks', { 4: 'Crane' });
  studio.levels('place', uuidOf(1), '--page', '1', '--at', '3');
  studio.levels('move-page', '2', '--to', '1');
  await openLevels(page, await studio.packInWindow('second.blevels'), 'tap');
  await expect(notes(page)).toHaveText('1 level added, 2 updated');

  await page.reload();
  await expect(pageHeading(page)).toHaveText('Hills Finished', { useInnerText: true });
  await expect(card(page, 'Level 49: Ridge, Solved')).toBeVisible();
  await button(page, 'Next Page').tap();
  await expect(pageHeading(page)).toHaveText('The Docks 1 of 3 solved', { useInnerText: true });
  await expect(page.getByRole('option', { disabled: false })).toContainText([
    'Level 65: Pier, Unsolved',
    'Level 66: Crane, Unsolved',
    'Level 67: Old Quay, Solved',
  ]);
  await page.keyboard.press('End');
  await expect(page.getByRole('row', { name: 'Moves' }).getByRole('cell').first()).toHaveText('1');
  await expect(page.getByRole('row', { name: 'Distance' }).getByRole('cell').first()).toHaveText(
    '2',
  );
  expect((await namesInStore(page, tessera)).slice(3)).toEqual([
    ['Ridge'],
    ['Pier', 'Crane', 'Old Quay'],
    [],
  ]);
});

test('a pack opens wherever it is dropped, and asks before it replaces a changed level', async ({
  page,
  tessera,
}) => {
  const studio = new Studio(tessera);
  const packed = async () => (await namesInStore(page, tessera))[3];
  studio.addPage(1, HOSTILE, { 1: 'Quay', 2: 'Pier' });
  const first = asDropped(studio.pack('first.blevels'));
  await open(page, 'spinner');
  await dropFiles(page, [{ ...first, buffer: first.buffer.subarray(0, -30) }]);
  await expect(dialog(page, 'Could Not Open the Pack')).toContainText('Harbour.BLEVELS: ');
  await button(page, 'Close').tap();
  await button(page, 'Arrange').tap();
  await dropFiles(page, [first]);
  await expect(pageTitle(page)).toHaveText(HOSTILE);
  await expect(button(page, 'Pages')).toHaveAttribute('aria-pressed', 'true');

  await dropFiles(page, [levelFile(1, 'My Quay', 6)]);
  await button(page, 'Replace').tap();
  await expect(page.getByRole('heading', { name: 'My Quay' })).toBeVisible();
  studio.draw(1, 'New Quay', 4);
  studio.draw(2, 'New Pier', 4);
  const second = asDropped(studio.pack('second.blevels'));
  await dropFiles(page, [second]);
  await expect(dialog(page, 'Replace With the Pack’s Version?')).toContainText('“My Quay”');
  await expectAccessible(page);
  await button(page, 'Keep Mine').tap();
  await expect(card(page, 'Level 49: My Quay')).toBeFocused();
  expect(await packed()).toEqual(['My Quay', 'New Pier']);

  await dropFiles(page, [second]);
  await button(page, 'Replace').tap();
  await expect(card(page, 'Level 49: New Quay')).toBeVisible();
  expect(await packed()).toEqual(['New Quay', 'New Pier']);
});

test('a pack made here has the chosen pages, and none of the wins', async ({ page, tessera }) => {
  const pages = page.getByRole('textbox', { name: 'Pages' });
  const summary = dialog(page).locator('form').getByRole('status');
  await open(page, 'levels');
  await card(page, 'Level 1:').tap();
  await swipeMoves(page, '0,0R 2,0D 2,2L');
  await expect(button(page, 'Replay')).toBeVisible();
  await page.goBack();

  await fromMenu(page, 'Open and Import', 'Make a Pack', 'tap');
  await expect(summary).toHaveText('3 pages, 48 levels');
  await pages.fill('2, 9');
  await button(page, 'Make Pack').tap();
  await expect(summary).toHaveText('The last page is page 3.');
  await pages.fill('3');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/^Page 3, /);
  await page.getByRole('checkbox', { name: 'Page 1, Sliding, 16 levels' }).tap();
  await expect(pages).toHaveValue('1, 3');
  await expectAccessible(page);
  const { name, bytes } = await downloaded(page, () => button(page, 'Make Pack').tap());
  expect(name).toBe('Levels.blevels');
  await expect(notes(page)).toHaveText('Packed 2 pages, 32 levels into “Levels.blevels”');

  const path = test.info().outputPath(name);
  const friend = new Studio(tessera);
  friend.levels('list');
  writeFileSync(path, bytes);
  const listed = `${execFileSync('python3', ['-m', 'zipfile', '-l', path])}`.match(/^\S+/gm);
  const uuids = (store) => store.pages.map((levels) => levels.map(({ uuid }) => uuid));
  const [one, , three] = uuids(await listStore(page, tessera));
  const files = [...one, ...three].map((uuid) => `levels/${uuid}.level`);
  expect(listed.slice(1).sort()).toEqual([...files, 'sequence.json', 'tessera-pack.json'].sort());
  friend.levels('import', path);
  const theirs = JSON.parse(friend.levels('list', '--json'));
  expect([theirs.titles, uuids(theirs)]).toEqual([
    ['Sliding', 'Colours'],
    [one, three],
  ]);
});
