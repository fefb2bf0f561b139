// Work outlives a reload, Back, a closed tab, a second tab and a full storage.
import { uuidOf } from '../levels/store.js';
import { desktop, expect, open, test } from '../support/index.js';
import * as E from './editor.js';

const { button, dialog, expectDraftKept, grid, press, title } = E;

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

/** Tries to close the tab, and stays when the browser asks. */
async function expectTabHeld(page) {
  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ]);
  await question.dismiss();
  // Until the tab answers again, Chromium may still be taking the close back.
  expect(await page.evaluate(() => document.readyState)).toBe('complete');
}

test('reload, Back and another part keep the work and the place', async ({ page }) => {
  await open(page, `levels/edit/${uuidOf(1)}`);
  await expect(dialog(page, 'Could Not Edit the Level')).not.toContainText('/tessera');
  await button(dialog(page, 'Could Not Edit the Level'), 'Close').click();
  await expect(page).toHaveURL(/#\/levels$/);

  await E.edit(page, 'new');
  await press(page, '3 Space ArrowRight 2 Space');
  await expect(page).toHaveURL(/edit\/[\da-f-]{36}$/);
  await expectDraftKept(page);
  await page.reload();
  await expect(title(page)).toHaveText('• New Level');
  await expect(E.verdict(page)).toHaveText('Solvable in 1 move');

  await press(page, 'Shift+ArrowLeft');
  await page.getByRole('link', { name: 'Dice' }).click();
  await page.getByRole('link', { name: 'Levels' }).click();
  await expect(button(page, 'Undo')).toBeEnabled();

  // Back ends a playtest, and a reload does not.
  await button(page, 'Playtest').click();
  await page.goBack();
  await expect(button(page, 'Undo')).toBeEnabled();
  await page.goForward();
  await expect(button(page, 'Back to Editor')).toBeVisible();
  await expectDraftKept(page);
  await page.reload();
  await button(page, 'Back to Editor').click();
  await expect(page).toHaveURL(/edit\/[\da-f-]{36}$/);

  // Back can't be refused, even with a question open.
  await press(page, 'Shift+ArrowDown F2');
  await expect(dialog(page, 'Name Your Level')).toBeVisible();
  await page.evaluate(() => history.go(-3));
  await expect(page.getByText('There is unsaved work on a new level.')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await E.copyStore(page)).drafts.map(E.tilesOf)).toEqual(['-1,0 -1,1 0,0 1,0']);
});

test('a tab that is hidden or closed keeps its last stroke', async ({ page, context }) => {
  await E.edit(page, 'new');
  await page.mouse.move(...(await E.survey(page)).middle([1, 1]));
  await page.mouse.down();
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect(page).toHaveURL(/edit\/[\da-f-]{36}$/);
  await page.mouse.up();

  // A transaction that does not end stands for a slow disk.
  await page.evaluate(async () => {
    const request = indexedDB.open('tessera');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const files = request.result.transaction('files', 'readwrite').objectStore('files');
    const spin = () => window.isFree || (files.get('').onsuccess = spin);
    spin();
  });
  await press(page, 'Shift+ArrowRight');
  await expectTabHeld(page);
  await page.evaluate(() => (window.isFree = true));
  await expectDraftKept(page);
  const address = page.url();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);

  const next = await context.newPage();
  await next.goto(address);
  await expect(title(next)).toHaveText('• New Level');
  expect((await E.copyStore(next)).drafts.map(E.tilesOf)).toEqual(['1,1 2,1']);
});

test('two tabs on one level lose nothing', async ({ page, context, tessera }) => {
  const other = await context.newPage();
  await E.edit(page, E.THREE_SIDES);
  await E.edit(other, E.THREE_SIDES);
  await press(page, 'Shift+ArrowLeft');
  await expectDraftKept(page);
  await press(other, 'Shift+ArrowUp');
  await expect(E.note(other)).toContainText('your draft is kept as a copy');
  await expectDraftKept(other);
  await expect(other).not.toHaveURL(new RegExp(E.THREE_SIDES));
  expect((await E.copyStore(page)).drafts).toHaveLength(2);

  await press(other, 'Control+s');
  await expect(title(other)).toHaveText('Three Sides');
  await page.close();
  await other.reload();
  await expect(title(other)).toHaveText('• Three Sides');
  await press(other, 'Control+s');
  await button(dialog(other, 'This Level Has Changed'), 'Keep Both').click();
  await expect(title(other)).toHaveText('Three Sides (copy)');

  const { store, drafts } = await E.copyStore(other);
  const show = (level) => JSON.parse(tessera('levels', 'show', level, '--store', store, '--json'));
  expect(show(E.THREE_SIDES)).toMatchObject({ width: 3, height: 4 });
  expect(show('Three Sides (copy)')).toMatchObject({ width: 4, height: 3 });
  expect(drafts).toEqual([]);
});

test('a full storage never passes for saved, and Export still works', async ({ page, tessera }) => {
  await E.edit(page, E.THREE_SIDES);
  await E.setStorageFull(page, true);
  await press(page, 'Shift+ArrowLeft');
  await expect(page.getByRole('alert')).toContainText('Not saved.');
  await press(page, 'Escape');
  await button(dialog(page, 'Save Your Changes?'), 'Save').click();
  const failure = dialog(page, 'Could Not Save the Level');
  await expect(failure).toContainText('storage is full');
  await button(failure, 'Close').click();
  await expect(title(page)).toHaveText('• Three Sides');
  await expect(E.note(page)).toHaveCount(0);

  await expectTabHeld(page);
  const { path } = await E.exported(page);
  expect(JSON.parse(tessera('levels', 'show', path, '--json')).width).toBe(4);

  await E.setStorageFull(page, false);
  await press(page, 'Control+s');
  await expect(title(page)).toHaveText('Three Sides');
  await expect(page.getByText('Not saved.')).toBeHidden();
  await expect(grid(page)).toBeVisible();
  const { store } = await E.copyStore(page);
  expect(JSON.parse(tessera('levels', 'show', '1', '--store', store, '--json')).width).toBe(4);
});

test('with storage refused, a level can still be made and exported', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await E.edit(page, 'new');
  await press(page, 'Shift+ArrowRight Control+s');
  await dialog(page, 'Name Your Level').getByLabel('Name').fill('Stub');
  await press(page, 'Enter');
  await button(dialog(page, 'Could Not Save the Level'), 'Close').click();
  await expect(title(page)).toHaveText('• Stub');
  expect(E.tilesOf((await E.exported(page)).level)).toBe('0,0 1,0');
  await open(page, 'levels');
  await expect(page.getByText('There is unsaved work on “Stub”.')).toBeVisible();
  await expectTabHeld(page);
});
