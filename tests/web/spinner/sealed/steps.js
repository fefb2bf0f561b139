// What a host and a visitor do on the sealed raffle's screen.
import { button, downloaded, expect, open } from '../../support/index.js';
import { field, tally } from '../screen.js';

export const TICKETS = ['Zoë', 'Ben, 2', 'Zoë', 'Cleo', 'Zoë', '<b>Dev</b>'];

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const seal = (page) => page.locator('.sealed-seal:visible');
export const numbers = (page) => page.getByRole('textbox', { name: 'The room’s numbers' });
export const shownSeal = (page) => page.getByRole('textbox', { name: 'seal that you were shown' });
export const listed = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

export async function openSetup(page, lines = TICKETS) {
  await open(page, 'spinner');
  await field(page).fill(lines.join('\n'));
  await expect(tally(page)).toHaveText(`${lines.length} entries`);
  await page.keyboard.press('Escape');
  await page.keyboard.press('s');
  await expect(page.getByRole('spinbutton', { name: 'Number of winners' })).toBeFocused();
}

export async function sealAndAskNumbers(page) {
  await button(page, 'Seal the Entries').click();
  await button(page, 'Next').click();
  await expect(numbers(page)).toBeFocused();
}

export async function saveReceipt(page) {
  const { name, bytes } = await downloaded(page, () => page.keyboard.press('Control+s'));
  return { name, mimeType: 'application/json', buffer: bytes };
}
