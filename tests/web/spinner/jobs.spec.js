// The spinner's whole job, by touch on a phone and by keyboard at a desk.
import {
  announcements,
  button,
  chooseFiles,
  desktop,
  expect,
  expectAccessible,
  open,
  phone,
  tabTo,
  test,
  textFile,
} from '../support/index.js';
import { banner, field, rows, tab, tally, winner } from './screen.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const NAMES = ['Ada', 'Zoë', MARKUP];

test.use({
  contextOptions: { reducedMotion: 'reduce' },
  permissions: ['clipboard-read', 'clipboard-write'],
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a teacher does it all by touch', async ({ page }) => {
    const tap = (name) => button(page, name).tap();
    await open(page, 'spinner');
    await expect(banner(page)).toHaveAccessibleName('Tap to spin');
    const dial = page.getByRole('img', { name: 'Wheel of entries' });
    expect((await dial.boundingBox()).width).toBeGreaterThan(0.9 * phone.viewport.width);
    await expect(button(page, 'Spin')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await tap('Entries');
    await expect(field(page)).not.toBeFocused();
    await tap('Clear');
    await page.keyboard.insertText(NAMES.join('\n'));
    await page.getByLabel('Take winners out').tap();
    await expect(tally(page)).toHaveText('3 entries');
    await expectAccessible(page);
    await tap('Save');
    await page.keyboard.insertText(MARKUP);
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Save' }).tap();
    await expect(page.getByText(`Saved “${MARKUP}”`)).toBeVisible();
    await page.goBack();

    await tap('Wheel');
    await tap('Speed and Laps');
    await page.getByRole('menuitemradio', { name: 'Fast' }).tap();
    const winners = [];
    while (winners.length < NAMES.length) {
      await dial.tap();
      await expect(tally(page)).toHaveText(`${NAMES.length - winners.length - 1} of 3 left`);
      winners.push(await winner(page));
    }
    expect([...winners].sort()).toEqual([...NAMES].sort());

    await tap('New Round…');
    await page.getByRole('dialog').getByRole('button').first().tap();
    await tap('Entries');
    await tab(page, 'Taken Out').tap();
    await page.reload();
    await expect(rows(page)).toHaveText([...winners].reverse());
    await expectAccessible(page);
    await tap('Put Back Zoë');
    await expect(tally(page)).toHaveText('1 of 3 left');
    await tab(page, 'History').tap();
    await expect(rows(page).last()).toContainText(`1 ${winners[0]} Today`);
    await tap('Copy');
    await expect(page.getByText('History copied')).toBeVisible();

    await tab(page, 'Entries').tap();
    await tap('Paste');
    await expect(dial).toBeVisible();
    await expect(button(page, 'Wheel')).toHaveAttribute('aria-pressed', 'true');
    await tap('Entries');
    await expect(field(page)).toHaveValue(`${winners.join('\n')}\n`);
    await tap('Undo');
    await expect(tally(page)).toHaveText('1 of 3 left');

    await tap('Entries');
    await chooseFiles(page, () => tap('Open…'), textFile('pair.txt', 'Ben\nCleo\n'));
    await expect(tally(page)).toHaveText('2 entries');
    await tap('Saved Wheels');
    await expectAccessible(page);
    await tap(`${MARKUP} 3`);
    await expect(tally(page)).toHaveText('1 of 3 left');
    await tap('Entries');
    await tap('Done');
    await expect(page).toHaveURL(/#\/spinner$/);
    await expect(dial).toBeVisible();
  });
});

test.describe('at a desk', () => {
  test.use(desktop);

  test('a host does it all by keyboard', async ({ page }) => {
    const press = (key) => page.keyboard.press(key);
    const use = async (control) => {
      await tabTo(page, control);
      await press('Enter');
    };
    await open(page, 'spinner');
    await expect(banner(page)).toHaveAccessibleName('Click or press Space to spin');
    await press('Space');
    await expect(announcements(page)).toHaveText(`Winner: ${await winner(page)}`);
    await press('Delete');
    await expect(tally(page)).toHaveText('5 of 6 left');
    await press('a');
    await press('l');
    await expect(button(page, 'Wheel')).toHaveAttribute('aria-pressed', 'true');

    await press('Control+e');
    await expect(banner(page)).toHaveAccessibleName('Click or press Ctrl+Enter to spin');
    await press('Control+a');
    await page.keyboard.type('Al a, 1\nBen, 0');
    await press('Control+Enter');
    expect(await winner(page)).toBe('Al a');
    await expect(button(page, 'Spin')).toBeFocused();

    for (const answer of ['Save', 'Replace']) {
      await press('Control+s');
      await page.keyboard.type('Pair');
      await press('Enter');
      if (answer === 'Replace') await use(button(page, 'Replace'));
      await expect(page.getByText('Saved “Pair”')).toBeVisible();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    }

    await press('Control+e');
    await press('Control+a');
    await press('Control+c');
    await page.keyboard.type('Cleo');
    await press('Escape');
    await press('Control+v');
    await expect(field(page)).toHaveValue('Al a, 1\nBen, 0');
    await press('Control+z');
    await expect(field(page)).toHaveValue('Cleo');
    await chooseFiles(page, () => press('Control+o'), textFile('pair.txt', 'Dev\nElif\n'));
    await expect(page.getByRole('rowheader')).toHaveText(['Dev', 'Elif']);
    await press('Space');
    await press('Delete');

    await tabTo(page, tab(page, 'Entries'));
    await press('ArrowLeft');
    await use(page.getByRole('button', { name: /^Put Back ./ }));
    await expect(button(page, 'Put All Back')).toBeFocused();
    await expect(tally(page)).toHaveText('2 entries');
    await press('Shift+Tab');
    await press('ArrowLeft');
    await expect(rows(page)).toHaveCount(3);
    await expectAccessible(page);
    await use(button(page, 'Clear…'));
    await use(button(page, 'Clear'));
    await expect(page.getByText('Winners are listed here.')).toBeVisible();

    await press('Control+e');
    for (let presses = 0; presses < 3; presses++) await press('Shift+Tab');
    await press('Enter');
    await use(button(page, 'Remove Pair'));
    await use(button(page, 'Remove'));
    await use(button(page, 'Saved Wheels'));
    await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['Classic Colours']);
    await press('Escape');

    await press('F9');
    await expect(button(page, 'Spin')).toBeFocused();
    await page.reload();
    await expect(button(page, 'Spin')).toBeFocused();
    await expect(field(page)).toBeHidden();
    await press('F11');
    await expect(page.getByRole('navigation')).toBeHidden();
    await press('Space');
    expect(['Dev', 'Elif']).toContain(await winner(page));
  });
});
