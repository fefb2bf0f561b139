import {
  announcements,
  desktop,
  expect,
  expectAccessible,
  phone,
  tabTo,
  test,
} from '../support/index.js';
import * as E from './editor.js';

const { bar, button, expectBoard, grid, press, radio, stroke } = E;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.describe('on a phone', () => {
  test.use(phone);

  test('one finger lays a room, fills, moves, pastes and turns it', async ({ page }) => {
    const chooseMode = async (name) => {
      await button(page, /^Mode:/).tap();
      await page.getByRole('menuitemradio', { name }).tap();
      await expect(button(page, `Mode: ${name}`)).toBeVisible();
    };
    const tap = (name) => button(bar(page), name).tap();
    await E.edit(page, 'new');
    await expect(bar(page)).toBeHidden();
    const room = await grid(page).boundingBox();
    expect(room.height).toBeGreaterThan(phone.viewport.height * 0.55);

    await chooseMode('Rectangle');
    await stroke(page, [-1, -1], [2, 2], [1, 0]);
    await expectBoard(page, '.../...');
    await radio(page, 'Block').tap();
    await stroke(page, [-1, -1]);
    await chooseMode('Fill');
    await radio(page, 'Plate').tap();
    await stroke(page, [1, 0]);
    await expectBoard(page, 'bpp/ppp');
    await button(page, 'Undo').tap();

    await chooseMode('Select');
    await expect(radio(page, 'Plate')).not.toBeChecked();
    await stroke(page, [-1, -1], [0, -1]);
    await stroke(page, [0, -1], [1, 0], [1, 1]);
    await expectBoard(page, '##./.../#b.');
    await tap('Mirror Left to Right');
    await expectBoard(page, '##./.../#.b');
    await tap('Copy');
    await E.expectRoomForFingers(page);
    await expectAccessible(page);
    expect((await bar(page).boundingBox()).height).toBeLessThan(50);
    expect(await grid(page).boundingBox()).toEqual(room);

    await tap('Paste');
    await stroke(page, [-1, -1]);
    await tap('Place');
    await expectBoard(page, '.b./.../#.b');
    await tap('Cut');
    await expectBoard(page, '##./.../#.b');
    await E.chooseInMenu(page, 'Rotate', 'tap');
    await expectBoard(page, '#.#/..#/b..');
    await radio(page, 'Tile').tap();
    await expect(bar(page)).toBeHidden();
    await expect(radio(page, 'Purple')).toBeVisible();
  });

  test('the bar is off the grid on the smallest screens', async ({ page }) => {
    await E.edit(page, E.THREE_SIDES);
    await press(page, 'Control+a Control+c');
    for (const size of [
      { width: 320, height: 568 },
      { width: 740, height: 360 },
    ]) {
      await page.setViewportSize(size);
      await expect(button(bar(page), 'Rotate')).toBeInViewport({ ratio: 0.99 });
      const [box, room] = [await bar(page).boundingBox(), await grid(page).boundingBox()];
      expect(box.y >= room.y + room.height || box.x >= room.x + room.width).toBe(true);
    }
  });
});

test.describe('with a keyboard', () => {
  test.use(desktop);

  test('keys alone do the same, and Escape lets go before it leaves', async ({ page }) => {
    await E.edit(page, 'new');
    await press(page, 'r Space ArrowRight ArrowRight ArrowDown Space');
    await expect(radio(page, 'Rectangle')).toBeChecked();
    await press(page, 'f 2 Space');
    await expectBoard(page, 'ppp/ppp');
    await press(page, 'Control+z d 3 Space h');
    await expectBoard(page, '.../b..');
    await press(page, 'v t');
    await expectBoard(page, '.b/../..');

    await press(page, 'Control+a Control+c Control+v ArrowRight ArrowRight');
    await expect(announcements(page)).toContainText('2 by 3');
    await expectAccessible(page);
    await tabTo(page, button(bar(page), 'Cancel'));
    await press(page, 'Enter');
    await expect(grid(page)).toBeFocused();
    await press(page, 'Control+a Control+v ArrowRight Space');
    await expectBoard(page, '.b.b/..../....');
    await press(page, 'Space ArrowDown Space');
    await expectBoard(page, '.b##/...b/..../##..');
    await press(page, 'Control+x');
    await expectBoard(page, '.b/../..');

    await press(page, 'Control+a Escape');
    await expect(button(bar(page), 'Cut')).toBeHidden();
    await expect(page.getByRole('dialog')).toBeHidden();
    await tabTo(page, radio(page, 'Select'));
    await press(page, 'ArrowRight');
    await expect(radio(page, 'Draw')).toBeChecked();
    await press(page, 'Escape');
    await expect(E.dialog(page, 'Save Your Changes?')).toBeVisible();
  });
});
