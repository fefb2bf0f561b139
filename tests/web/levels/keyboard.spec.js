import {
  announcements,
  button,
  chooseFiles,
  desktop,
  downloaded,
  expect,
  expectAccessible,
  open,
  tabTo,
  test,
} from '../support/index.js';
import { card, centreOf, chosenName, fromMenu } from './controls.js';
import { levelFile, namesInStore, putFiles, readFolder, uuidOf } from './store.js';

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('keys choose, search, arrange and undo, and a reload keeps the place', async ({
  page,
  tessera,
}) => {
  await open(page, 'levels');
  const [one, two, three] = await namesInStore(page, tessera);
  await expect(card(page, 'Level 1:')).toBeFocused();
  await type(page, 'End ArrowRight ArrowDown PageDown');
  await expect(card(page, 'Level 37:')).toBeFocused();
  await expect(announcements(page)).toContainText('Page 3 of 3');
  await page.reload();
  await expect(card(page, 'Level 37:')).toBeFocused();
  await expectAccessible(page);
  await type(page, 'Enter');
  await expect(card(page, 'Level 37:')).toBeHidden();
  await page.goBack();
  await expect(card(page, 'Level 37:')).toBeFocused();

  const files = ['Émile 10', 'Émile 2', 'Other'].map((name, index) => levelFile(index, name));
  await chooseFiles(page, () => type(page, 'Control+o'), files);
  await expect(page.getByRole('dialog', { name: 'Import Finished' })).toContainText('3 added.');
  await type(page, 'Escape');
  await expect(card(page, 'Émile 10')).toBeFocused();
  await type(page, '/ e m i');
  await expect(announcements(page)).toContainText('2 found');
  await type(page, 'Enter Home F2 A Enter');
  await expect(card(page, /^A, /)).toBeFocused();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await type(page, 'End');
  await page.reload();
  await expect(card(page, 'Other')).toBeFocused();
  expect((await downloaded(page, () => type(page, 'Control+s'))).name).toBe('Other.blevel');

  // No key waits for the change before it to be saved.
  await type(page, '3');
  await tabTo(page, card(page, 'Level 37:'));
  await type(page, 'Control+Home Home Shift+ArrowRight ArrowRight Delete Home Shift+ArrowDown');
  await type(page, 'Control+z Control+Delete Control+z /');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await type(page, 'o t h Enter Enter');
  await expect(card(page, 'Level 16: Other')).toBeVisible();
  await tabTo(page, card(page, 'Level 16: Other'));
  await type(page, 'm 4 Enter');
  await expect(card(page, 'Level 49: Other')).toBeFocused();
  await type(page, 'Shift+PageDown Control+d');
  await expect(card(page, /^Other/)).toBeFocused();
  expect(await namesInStore(page, tessera)).toEqual([
    [one[1], one[0], ...one.slice(3)],
    two,
    three,
    [],
    ['Other'],
    ['A', one[2], 'Émile 10', expect.stringMatching(/^Other/)],
  ]);
  await page.reload();
  await expect(button(page, 'Arrange')).toHaveAttribute('aria-pressed', 'true');
  await expect(card(page, 'Level 65: Other')).toBeVisible();
});

test('Back and reload keep a search, in its own tab', async ({ page, context }) => {
  const expectPlace = async (search, title) => {
    await expect(card(page, 'Lane 2')).toBeFocused();
    await expect(page.getByRole('searchbox')).toHaveValue(search);
    await expect(page.getByText(title, { exact: true })).toBeVisible();
  };
  await open(page, 'levels');
  const files = ['Alley', 'Lane 1', 'Lane 2'].map((name, index) => [
    `levels/${uuidOf(index)}.level`,
    levelFile(index, name).buffer.toString(),
  ]);
  await putFiles(page, Object.fromEntries(files));
  await type(page, '/ l a n');
  await expect(announcements(page)).toContainText('2 found');
  await type(page, 'Enter End');
  await page.reload();
  await expectPlace('lan', '2 levels');
  await type(page, 'Enter');
  await expect(card(page, 'Lane 2')).toBeHidden();
  await page.goBack();
  await expectPlace('lan', '2 levels');

  const other = await context.newPage();
  await open(other, 'levels');
  await expect(card(other, 'Alley')).toBeVisible();
  await other.close();

  await type(page, '/ Escape');
  await page.reload();
  await expectPlace('', '3 levels');
});

test('a restored level leaves no removal to undo', async ({ page }) => {
  await open(page, 'levels');
  await expect(card(page, 'Level 1:')).toBeFocused();
  await type(page, '3 Control+Delete');
  await fromMenu(page, 'Open and Import', 'Trash');
  await button(page, 'Restore Three Sides').click();
  await expect(card(page, 'Level 1: Three Sides')).toBeFocused();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a level’s menu never acts on the level that takes its place', async ({ page, context }) => {
  await open(page, 'levels');
  await button(page, 'More for This Level').click();
  const other = await context.newPage();
  await open(other, 'levels');
  await fromMenu(other, 'More for This Level', 'Remove');
  await expect(chosenName(page)).toHaveText('Horseshoe');
  await other.close();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await fromMenu(page, 'Open and Import', 'Trash');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Three Sides/]);
});

test('scores, drafts, damage and the changes of another tab show', async ({
  page,
  context,
  tessera,
}, info) => {
  tessera('play', '1', '--moves', '0,0R 2,0D 2,2L');
  const native = Object.entries(readFolder(info.outputPath('home/store')));
  await open(page, 'levels');
  await putFiles(page, Object.fromEntries(native.filter(([path]) => path.startsWith('save-'))));
  await expect(card(page, 'Level 1: Three Sides, Matched the creator’s score')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Distance 6 6' })).toBeVisible();
  await button(page, 'More for This Level').click();
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: 'Watch Your Least Distance' }).click();
  await expect(page).toHaveURL(/#\/levels\/play\/[\w-]{36}/);
  await page.goBack();

  const other = await context.newPage();
  await open(other, 'levels');
  await button(other, 'Arrange').click();
  for (const calledOff of [true, false]) {
    await other.mouse.move(...(await centreOf(card(other, 'Level 1:'))));
    await other.mouse.down();
    await other.mouse.move(...(await centreOf(card(other, 'Level 6:'))));
    if (calledOff) await type(other, 'Escape');
    await other.mouse.up();
  }
  await expect(card(page, 'Level 6: Three Sides')).toHaveAttribute('aria-selected', 'true');
  await expect(card(page, 'Level 1: Horseshoe')).toBeVisible();
  await other.close();
  await page.reload();
  await card(page, 'Level 2:').dblclick();
  await expect(page).toHaveURL(/#\/levels\/play\/[\w-]{36}$/);
  await page.goBack();
  await expect(chosenName(page)).toHaveText('Doorstop');

  await putFiles(page, { 'sequence.json': '[[', [`drafts/${uuidOf(1)}.draft`]: '{' });
  await expect(page.getByText('all in My Levels')).toContainText(/\.\ssequence\.json: line 1/);
  await expectAccessible(page);
  await button(page, 'Discard').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(button(page, 'Recover')).toBeHidden();
  await button(page, 'My Levels').click();
  await expect(page.getByText('1–16 of 48')).toBeVisible();
});
