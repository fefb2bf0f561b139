import { button, expect, leave } from '../support/index.js';
import { shot } from '../support/shots.js';
import { filmFirstCard } from './cards.js';
import { test } from './service.js';
import { chooseFromMenu, heading, loseNextAnswer, signIn, type } from './steps.js';

test.use({ permissions: ['camera'], locale: 'en-GB' });

test('the Door', async ({ page, tessera, office }, info) => {
  const [, used, cancelled, lost] = office.issue(4);
  tessera('series', 'cards', 'gala', '--batch', '1', '--paper', 'a4', '--output', 'cards.pdf');
  tessera('series', 'redeem', 'gala', used);
  tessera('series', 'cancel', 'gala', cancelled);
  filmFirstCard(info.outputPath('cards.pdf'));
  const answered = async (words) => {
    await expect(heading(page)).toHaveText(words);
    await shot(page, words.toLowerCase().replace(' ', '-'));
  };

  await page.goto('door/');
  await shot(page, 'set-up');
  await leave(page);
  await signIn(page, office.token('door', 'redeem'));
  await answered('Ready');
  await button(page, 'Camera').click();
  await answered('Welcome');
  await button(page, 'Camera').click();
  for (const [code, words] of [
    [used, 'Already Used'],
    [cancelled, 'Cancelled'],
    ['GALA-2026', 'Not Ours'],
  ]) {
    await type(page, code);
    await answered(words);
  }
  await loseNextAnswer(page);
  await type(page, lost);
  await answered('No Connection');
  await chooseFromMenu(page, 'Set Up Another Phone');
  await page.getByRole('img').waitFor();
  await shot(page, 'link');
});
