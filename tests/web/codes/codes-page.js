// The parts of the Codes page, as its tests find them.
import { button, downloaded } from '../support/index.js';

export const field = (page, name) => page.getByRole('textbox', { name });
export const status = (page) => page.getByRole('region', { name: 'Results' }).getByRole('heading');
export const rows = (page) => page.getByRole('listbox').getByRole('option');
export const space = (page) => page.locator('.codes-space');
export const notes = (page) => page.getByRole('status').last();

export const linesOf = (text) => String(text).trimEnd().split('\n');
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The file that the menu's item gives. `how` is "tap" or "click". */
export async function exported(page, name, how = 'click') {
  await button(page, 'Export')[how]();
  return downloaded(page, () => page.getByRole('menuitem', { name })[how]());
}
