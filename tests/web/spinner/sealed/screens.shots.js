import { button, dropFiles, expect, open, test, textFile } from '../../support/index.js';
import { shot } from '../../support/shots.js';
import { CLASS, paste } from '../screen.js';
import { heading, numbers, saveReceipt, shownSeal } from './steps.js';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a sealed raffle', async ({ page }) => {
  const picture = async (name, title) => {
    await expect(heading(page, title)).toBeVisible();
    await shot(page, name);
  };
  await open(page, 'spinner');
  await paste(page, `${CLASS}\nChloé\nMaximiliane Featherstonehaugh-Okonkwo`);
  await page.keyboard.press('s');
  await page.getByRole('spinbutton').fill('3');
  await button(page, 'Seal the Entries').click();
  await picture('seal', 'Take a Photo of This Seal');
  await button(page, 'Next').click();
  await numbers(page).fill('17 4 2026 banana 88');
  await picture('numbers', 'Call Out Some Numbers');
  await button(page, 'Draw and Spin').click();
  await picture('winner', 'Winner 1 of 3');
  await button(page, 'Show All').click();
  await picture('drawn', 'The Raffle Is Drawn');
  const receipt = await saveReceipt(page);
  await button(page, 'New Raffle').click();
  await picture('setup', 'A Draw That Anyone Can Check');

  await page.reload();
  await expect(button(page, 'Seal the Entries')).toBeVisible();
  await dropFiles(page, [receipt]);
  await picture('holds', 'This Receipt Holds');
  await page.getByRole('searchbox').evaluate((field) => field.scrollIntoView({ block: 'center' }));
  await shot(page, 'entries');
  await shownSeal(page).fill('not this one');
  await picture('differs', 'This Is Not the Same Seal');
  await dropFiles(page, [textFile(receipt.name, `${receipt.buffer}`.replace('"Finn"', '"Eve"'))]);
  await picture('fails', 'This Receipt Does Not Hold');
});
