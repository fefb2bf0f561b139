import { button, expect, open, test } from '../../support/index.js';
import { shot } from '../../support/shots.js';
import { CLASS, paste } from '../screen.js';

const SURNAMES = ['Okafor', 'Li', 'Fernández', 'Novak', 'Patel', 'Schmidt', 'Kim'];
const ODD_NAMES = ['محمد عبد الرحمن', 'נועה כהן (ב)', 'Maximiliana Featherstonehaugh-Cholmondeley'];

const fullNames = (count) =>
  Array.from({ length: count }, (_, index) => {
    const given = CLASS.split('\n');
    return `${given[index % given.length]} ${SURNAMES[Math.floor(index / 4) % SURNAMES.length]}`;
  });

test('teams', async ({ page }) => {
  const shotOfTeams = async (name, people, count) => {
    await paste(page, people.join('\n'));
    await page.keyboard.press('t');
    await page.getByRole('spinbutton').fill(String(count));
    await button(page, 'Shuffle Again').focus();
    await expect(page.locator('.teams-cards li')).toHaveCount(count);
    await shot(page, name);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Spin')).toBeVisible();
  };
  await open(page, 'spinner');
  await shotOfTeams('class', [...fullNames(27), ...ODD_NAMES], 6);
  await shotOfTeams('pairs', CLASS.split('\n'), 7);
  await shotOfTeams('crowd', fullNames(1000), 40);
});
