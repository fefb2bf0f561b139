// The Door, as a volunteer uses it.
import { button, expect } from '../support/index.js';

export const REDEEM = '**/redeem';

export const answer = (page) => page.getByRole('region', { name: 'Answer' });
export const heading = (page) => answer(page).getByRole('heading');
export const codeField = (page) => page.getByRole('textbox', { name: 'Code' });
export const recent = (page) => page.getByRole('list', { name: 'Last codes' }).locator('b');
export const setUpFault = (page) => page.locator('#set-up').getByRole('alert');

/** Notes each large answer as it appears, since a slow machine could miss a brief one. */
function recordAnswers() {
  window.answers = [];
  addEventListener('DOMContentLoaded', () => {
    const panel = document.querySelector('#answer');
    const record = () => {
      const words = [...panel.querySelectorAll('h2, p')].map((each) => each.textContent);
      if (!/^(Ready|Asking)/.test(words[0]) && words[2]) window.answers.push(words.join(' | '));
    };
    if (panel) new MutationObserver(record).observe(panel, { attributeFilter: ['data-kind'] });
  });
}

/** The large answers since the last call are these, as "heading | detail | code", and no others. */
export async function expectAnswers(page, ...expected) {
  await page.waitForFunction((count) => window.answers.length >= count, expected.length);
  expect(await page.evaluate(() => window.answers.splice(0))).toEqual(
    expected.map((each) => expect.stringMatching(each)),
  );
}

export async function signIn(page, token) {
  await page.addInitScript(recordAnswers);
  await page.goto(`door/#token=${token}`);
  await expect(heading(page)).toHaveText('Ready');
}

export async function type(page, code) {
  await codeField(page).fill(code);
  await button(page, 'Send Code').click();
}

/** Keys 5 ms apart, to wherever the focus is. A line break is Enter. */
export async function scan(page, text, start = Date.now()) {
  const session = await page.context().newCDPSession(page);
  const named = { '\n': ['Enter', 13, '\r'], '\t': ['Tab', 9, ''] };
  const presses = [...text].flatMap((character, at) => {
    const [key, windowsVirtualKeyCode, text] = named[character] ?? [character, 0, character];
    const press = { key, windowsVirtualKeyCode, timestamp: (start + 5 * at) / 1000 };
    return [
      { type: 'keyDown', text, ...press },
      { type: 'keyUp', ...press },
    ];
  });
  await Promise.all(presses.map((press) => session.send('Input.dispatchKeyEvent', press)));
  await session.detach();
}

export async function chooseFromMenu(page, name) {
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name }).click();
}

/** The next redemption reaches the service, and its answer is lost. */
export function loseNextAnswer(page) {
  const lose = (route) => route.fetch().then(() => route.abort());
  return page.route(REDEEM, lose, { times: 1 });
}
