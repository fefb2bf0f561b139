// The parts of level select.
import { button, chooseFiles, expect } from '../support/index.js';

export const card = (page, name) => page.getByRole('option', { name });
export const chosenName = (page) => page.locator('.levels-panel h2');
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const pageHeading = (page) => page.locator('.levels-page-heading');
export const pageTitle = (page) => pageHeading(page).getByRole('heading');
export const notes = (page) => page.locator('body > .notes');

export async function centreOf(control) {
  await expect(control).toBeVisible();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** `how` is "tap" or "click". */
export async function fromMenu(page, menu, item, how = 'click') {
  await button(page, menu)[how]();
  await page.getByRole('menuitem', { name: item })[how]();
}

export function openLevels(page, files, how = 'click') {
  return chooseFiles(page, () => fromMenu(page, 'Open and Import', 'Open Levels', how), files);
}

export function importFolder(page, folder) {
  return chooseFiles(page, () => fromMenu(page, 'Open and Import', 'Import a Folder'), folder);
}

/** A finger that stays down until `lift`, so that a test can wait for what resting does. */
export async function press(page, control) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...at) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: at.map(([x, y]) => ({ x, y })) });
  await send('touchStart', await centreOf(control));
  return {
    moveTo: async (target) => send('touchMove', await centreOf(target)),
    lift: async () => {
      await send('touchEnd');
      await session.detach();
    },
  };
}
