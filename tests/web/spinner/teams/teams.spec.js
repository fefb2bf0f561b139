import {
  announcements,
  button,
  desktop,
  expect,
  expectAccessible,
  open,
  phone,
  test,
} from '../../support/index.js';
import { paste, tally } from '../screen.js';

const PUPILS = Array.from({ length: 29 }, (_, index) => `Pupil ${10 + index}`);

const cards = (page) => page.getByRole('group', { name: 'Teams', exact: true });
const lines = (page) => cards(page).getByRole('listitem').allTextContents();
const summary = (page) => page.locator('.teams-summary');
const scrolls = (page) => cards(page).evaluate((each) => each.scrollHeight > each.clientHeight);
const picture = (page) =>
  cards(page)
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());

async function openTeams(page, names) {
  await open(page, 'spinner');
  await paste(page, names.join('\n'));
  await expect(tally(page)).toContainText('entries');
  await page.keyboard.press('t');
  await expect(summary(page)).toBeVisible();
}

test.describe('with a keyboard', () => {
  test.use({ ...desktop, permissions: ['clipboard-read', 'clipboard-write'] });

  test('teams are made, copied and kept, and the choice is remembered', async ({ page }) => {
    await openTeams(page, [...PUPILS, '<b>Zoë</b>']);
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press('+');
    await expect(summary(page)).toHaveText('6 teams of 5');
    await expect(announcements(page)).toContainText('6 teams of 5. Team 1: ');
    const first = await lines(page);
    const members = first.flatMap((line) => line.replace(/^Team \d: /, '').split(', '));
    expect(members.sort()).toEqual(['<b>Zoë</b>', ...PUPILS]);
    await expectAccessible(page);
    expect(await scrolls(page)).toBe(false);

    await page.keyboard.press('Escape');
    await expect(button(page, 'Spin')).toBeFocused();
    await page.keyboard.press('t');
    await expect(button(page, 'Shuffle Again')).toBeFocused();
    await page.keyboard.press('Control+c');
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(`${first.join('\n')}\n`);
    const before = await picture(page);
    await page.keyboard.press('Space');
    await expect.poll(() => lines(page)).not.toEqual(first);
    await expect.poll(() => picture(page)).not.toBe(before);

    await button(page, 'Team Size').press('Enter');
    await page.getByRole('spinbutton', { name: 'Most people in a team' }).fill('7');
    await page.keyboard.press('Enter');
    await expect(summary(page)).toHaveText('5 teams of 6');
    await page.reload();
    await expect(summary(page)).toHaveText('5 teams of 6');
    await button(page, 'Full Screen').click();
    await expect(button(page, 'Shuffle Again')).toBeHidden();
    await expect(cards(page)).toBeVisible();
  });

  test('a crowd scrolls', async ({ page }) => {
    await openTeams(
      page,
      Array.from({ length: 1000 }, (_, index) => `Guest ${index}`),
    );
    await expect.poll(() => scrolls(page)).toBe(true);
    const top = await picture(page);
    await page.keyboard.press('PageDown');
    await expect.poll(() => picture(page)).not.toBe(top);
  });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('the number is chosen by touch', async ({ page }) => {
    await openTeams(page, PUPILS);
    await button(page, 'Raise').tap();
    await expect(summary(page)).toHaveText('2 teams of 10 and 1 of 9');
    await expectAccessible(page);
    await button(page, 'Back to the Wheel').tap();
    await expect(button(page, 'Spin')).toBeVisible();
  });
});
