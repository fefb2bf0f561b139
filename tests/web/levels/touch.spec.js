import {
  button,
  downloaded,
  expect,
  expectAccessible,
  open,
  phone,
  swipe,
  test,
} from '../support/index.js';
import { card, chosenName, fromMenu, notes, openLevels, press } from './controls.js';
import { levelFile, listStore, namesInStore, uuidOf } from './store.js';

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

const HOSTILE = '<img src=x onerror=alert(1)>';

function pictureOf(control) {
  return control.locator('canvas').evaluate((canvas) => canvas.toDataURL());
}

function hasPicture(control) {
  return control.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.some(Boolean);
  });
}

function swipeAcross(page, from, to) {
  return swipe(
    page,
    [from, (from + to) / 2, to].map((x) => [x, 200]),
  );
}

async function drag(page, from, to) {
  const finger = await press(page, from);
  await finger.moveTo(to);
  await finger.lift();
}

test('a finger turns pages, starts a level and looks after it', async ({ page, tessera }) => {
  const { pages } = JSON.parse(tessera('levels', 'list', '--json'));
  const more = (item) => fromMenu(page, 'More for This Level', item, 'tap');
  await open(page, 'levels');
  await expectAccessible(page);
  await expect.poll(() => hasPicture(card(page, 'Level 16:'))).toBe(true);
  const first = await pictureOf(card(page, 'Level 1:'));

  await swipeAcross(page, 60, 300);
  await swipeAcross(page, 300, 60);
  await expect(page.getByRole('option')).toContainText(
    pages[1].map(({ number, name }) => `Level ${number}: ${name}`),
  );
  await expect.poll(() => pictureOf(card(page, 'Level 17:'))).not.toBe(first);

  await card(page, 'Level 19:').tap();
  await expect(page).toHaveURL(new RegExp(`#/levels/play/${pages[1][2].uuid}$`));
  await expect(card(page, 'Level 19:')).toBeHidden();
  await page.goBack();
  await expect(card(page, 'Level 19:')).toHaveAttribute('aria-selected', 'true');

  const finger = await press(page, card(page, 'Level 22:'));
  await expect(chosenName(page)).toHaveText(pages[1][5].name);
  await finger.lift();
  await more('Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill(' ');
  await button(page, 'Rename').tap();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Name' }).fill(HOSTILE);
  await button(page, 'Rename').tap();
  await expect(chosenName(page)).toHaveText(HOSTILE);
  const file = await downloaded(page, () => more('Export'));
  expect(file.name).toMatch(/\.blevel$/);
  expect(JSON.parse(file.bytes).info).toMatchObject({ uuid: pages[1][5].uuid, name: HOSTILE });
  await more('Share');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#level=/);
  await button(page, 'Close').tap();

  await more('Remove');
  await expect(notes(page)).toContainText(`Removed “${HOSTILE}”`);
  await button(page, 'Undo').tap();
  await expect(card(page, `Level 22: ${HOSTILE}`)).toBeVisible();
  await more('Remove');
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await expect(chosenName(page)).toHaveText(pages[1][6].name);
  await fromMenu(page, 'Open and Import', 'Trash', 'tap');
  await expectAccessible(page);
  await button(page, `Restore ${HOSTILE}`).tap();
  await expect(card(page, `Level 22: ${HOSTILE}`)).toBeVisible();

  await more('Duplicate');
  await expect(button(page, 'My Levels')).toHaveAttribute('aria-pressed', 'true');
  const saved = await listStore(page, tessera);
  expect(saved.pages[1][5].name).toBe(HOSTILE);
  await card(page, HOSTILE).tap();
  await expect(page).toHaveURL(new RegExp(`#/levels/play/${saved.unlisted[0].uuid}$`));
  await page.goBack();
  await button(page, 'New Level').tap();
  await expect(page).toHaveURL(/#\/levels\/edit\/new$/);
});

test('captions fit their cards, on the smallest phone and on a tablet', async ({ page }) => {
  const first = card(page, 'Level 1:');
  const bottomOf = (control) => control.evaluate((each) => each.getBoundingClientRect().bottom);
  await page.setViewportSize({ width: 320, height: 500 });
  await open(page, 'levels');
  await button(page, 'Arrange').tap();
  expect(await bottomOf(first.locator('.levels-mark'))).toBeLessThan((await bottomOf(first)) - 2);

  await page.setViewportSize({ width: 768, height: 1024 });
  const name = first.locator('.levels-card-name');
  await expect(name).toBeVisible();
  expect((await name.boundingBox()).width).toBeGreaterThan((await first.boundingBox()).width * 0.7);
});

test('a finger arranges levels, by dragging and by buttons', async ({ page, tessera }) => {
  await open(page, 'levels');
  const [one, two, three] = await namesInStore(page, tessera);
  await openLevels(page, levelFile(1, 'Lane'), 'tap');
  await expect(page).toHaveURL(new RegExp(`#/levels/play/${uuidOf(1)}$`));
  await expect(card(page, 'Level 1:')).toBeHidden();
  await page.goBack();
  await expect(chosenName(page)).toHaveText('Lane');
  await button(page, 'Arrange').tap();
  await expectAccessible(page);

  await drag(page, card(page, 'Lane'), card(page, 'Level 2:'));
  await expect(notes(page)).toHaveText('Page 1 is full. Take a level off it first.');
  await drag(page, card(page, 'Level 16:'), card(page, 'Lane'));
  await expect(card(page, 'Empty place 16')).toBeVisible();
  await drag(page, card(page, 'Lane'), card(page, 'Level 2:'));
  await expect(card(page, 'Level 2: Lane')).toBeVisible();
  await drag(page, card(page, 'Level 1:'), card(page, 'Level 9:'));
  await expect(card(page, 'Level 1: Lane')).toBeVisible();
  await button(page, 'Undo').tap();
  await expect(card(page, 'Level 2: Lane')).toBeVisible();

  const finger = await press(page, card(page, 'Level 3:'));
  await finger.moveTo(button(page, 'Next Page'));
  await expect(card(page, 'tap Add to Page')).toBeVisible();
  await finger.lift();
  await expect(card(page, `Level 49: ${one[1]}`)).toBeVisible();

  await card(page, one[15]).tap();
  await button(page, 'Add to Page').tap();
  await expect(card(page, `Level 50: ${one[15]}`)).toBeVisible();
  await button(page, 'Move To…').tap();
  await page.getByLabel('Place', { exact: true }).fill('17');
  await button(page, 'Move').tap();
  await expectAccessible(page);
  await page.getByLabel('Place', { exact: true }).fill('1');
  await button(page, 'Move').tap();
  await expect(card(page, `Level 49: ${one[15]}`)).toBeVisible();
  await card(page, 'Level 50:').tap();
  await button(page, 'Take Off Page').tap();
  await expect(card(page, 'Empty place 50')).toBeVisible();
  expect(await namesInStore(page, tessera)).toEqual([
    [one[0], 'Lane', ...one.slice(2, 15)],
    two,
    three,
    [one[15]],
    [one[1]],
  ]);
});
