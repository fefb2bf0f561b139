import { announcements, desktop, expect, expectAccessible, tabTo, test } from '../support/index.js';
import * as E from './editor.js';

const { button, dialog, grid, press, radio, title, verdict } = E;

test.use({ ...desktop, contextOptions: { reducedMotion: 'reduce' } });

test('a level is drawn, tried, saved and duplicated by keyboard', async ({ page, tessera }) => {
  await E.edit(page, 'new');
  await press(page, 'Shift+ArrowRight Shift+ArrowRight Shift+ArrowDown c c Shift+C 2 Space');
  await expect(announcements(page)).toContainText('2, 1: orange plate');
  await press(page, 'ArrowUp ArrowLeft ArrowLeft 3 Space');
  await expect(E.cursor(page)).toHaveAccessibleName('Cursor at 0, 0: orange block on tile');
  await expect(announcements(page)).toContainText('Solvable in 2 moves');
  await press(page, 'Delete');
  await expect(verdict(page)).toHaveText('Can’t be solved');
  await press(page, 'Control+z Control+Shift+Z Control+z');
  await expect(verdict(page)).toHaveText('Solvable in 2 moves');

  await tabTo(page, radio(page, 'Block'));
  await press(page, 'ArrowRight');
  await expect(radio(page, 'Hollow')).toBeChecked();
  await expect(radio(page, 'Hollow')).toBeFocused();
  await expectAccessible(page);

  // The solution plays, and gives no score.
  await tabTo(page, button(page, 'Play the Solution'));
  await press(page, 'Enter');
  await expect(page.locator('.editor').getByText('Watching the solution: 2 moves')).toBeVisible();
  await press(page, 'Escape');
  await expect(grid(page)).toBeFocused();
  await press(page, 'Control+Enter ArrowRight ArrowDown');
  await expect(page.getByText('This sets the creator score').first()).toBeVisible();
  await press(page, 'Control+Enter Control+s');
  await expect(dialog(page, 'Name Your Level').getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Elbow\n');
  await expect(title(page)).toHaveText('Elbow');
  await expect(grid(page)).toBeFocused();

  await press(page, 'F2');
  await page.keyboard.type('Knee\n');
  await expect(title(page)).toHaveText('• Knee');
  await tabTo(page, button(page, 'Level Menu'));
  await press(page, 'Enter');
  await expectAccessible(page);
  await press(page, 'ArrowDown Enter');
  await expect(E.note(page)).toHaveText('Now editing “Knee (copy)”');
  const { name } = await E.exported(page, () => press(page, 'Enter ArrowDown ArrowDown Enter'));
  expect(name).toBe('Knee (copy).blevel');

  await tabTo(page, grid(page));
  await press(page, '1 Shift+ArrowLeft Escape');
  await expect(dialog(page, 'Save Your Changes?')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(grid(page)).toBeHidden();
  const { store } = await E.copyStore(page);
  const show = (level) => JSON.parse(tessera('levels', 'show', level, '--store', store, '--json'));
  expect(show('Elbow')).toMatchObject({ width: 3, 'creator-score': { moves: 2, distance: 3 } });
  expect(show('Knee (copy)')).toMatchObject({ width: 4, 'creator-score': null });
});

test('the mouse paints, erases and pans, and its wheel zooms', async ({ page }) => {
  await E.edit(page, E.THREE_SIDES);
  const { mouse, keyboard } = page;
  const drag = async (mouseButton, from, to, meanwhile) => {
    const { middle } = await E.survey(page);
    await mouse.move(...middle(from));
    await mouse.down({ button: mouseButton });
    await mouse.move(...middle(to));
    await meanwhile?.();
    await mouse.up({ button: mouseButton });
  };
  await drag('left', [3, 0], [3, 2]);
  await drag('right', [2, 1], [3, 1]);
  await drag('left', [-1, 0], [-1, 2], () => press(page, 'Escape'));
  await radio(page, 'Red').click();
  await radio(page, 'Plate').click();
  await expect(grid(page)).toBeFocused();
  await drag('left', [3, 0], [3, 0]);
  const { level } = await E.exported(page);
  expect(E.tilesOf(level)).toBe('0,0 0,2 1,0 1,2 2,0 2,2 3,0 3,2');

  const before = await E.survey(page);
  const [red, green] = await page.locator('.editor-grid > .fill').evaluate(
    (canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      return [...canvas.getContext('2d').getImageData(x - box.x, y - box.y, 1, 1).data];
    },
    before.middle([3.3, 0]),
  );
  expect(red - green).toBeGreaterThan(15);

  const [x, y] = before.middle([1, 1]);
  const shift = async () => {
    const [nowX, nowY] = (await E.survey(page)).middle([1, 1]);
    return [nowX - x, nowY - y].map((pixels) => Math.round(pixels / 10) * 10 + 0);
  };
  await mouse.move(x, y);
  await keyboard.down('Control');
  await mouse.wheel(0, -100);
  await keyboard.up('Control');
  await expect.poll(async () => (await E.survey(page)).side / before.side).toBeCloseTo(1.15);
  expect(await shift()).toEqual([0, 0]);
  await mouse.wheel(0, 50);
  await expect.poll(shift).toEqual([0, -50]);
  await mouse.down({ button: 'middle' });
  await mouse.move(x + 80, y + 20);
  await mouse.up({ button: 'middle' });
  await expect.poll(shift).toEqual([80, -30]);
});
