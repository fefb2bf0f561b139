// Prints, as JSON, the milliseconds of the page's own thread that level select takes for each of
// several steps: with a few levels in My Levels, and with 2,000.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { levelFile, putFiles, uuidOf } from '../../tests/web/levels/store.js';
import { chromium as options, desktop } from '../../tests/web/support/browser.js';
import { SITE } from '../../tests/web/support/index.js';
import { serve } from '../../tools/web/serve.mjs';

const COUNTS = [16, 2000];
const STEPS = {
  'Turning a page': ['PageDown'],
  'Opening Arrange': ['3'],
  'Taking a level off its page': ['Delete'],
  'Searching My Levels': ['/', '1'],
};
/** Long enough for the work that follows a step, and for new files to be worth caching. */
const REST_MS = 2500;

async function measure(page, count) {
  const levels = Array.from({ length: count }, (_, number) => [
    `levels/${uuidOf(number)}.level`,
    levelFile(number, `Lane ${number}`, 20).buffer.toString(),
  ]);
  const shown = () => page.getByRole('option').first().waitFor();
  await shown();
  await putFiles(page, Object.fromEntries(levels));
  await page.waitForTimeout(REST_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const used = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const rested = async () => {
    await page.waitForTimeout(REST_MS);
    return used();
  };

  await page.reload();
  await shown();
  const times = { 'Loading the page': await used() };
  let before = await rested();
  for (const [name, keys] of Object.entries(STEPS)) {
    for (const key of keys) await page.keyboard.press(key);
    const after = await rested();
    times[name] = after - before;
    before = after;
  }
  return times;
}

const server = await serve((path) => join(SITE, path));
const browser = await chromium.launch(options);
const times = [];
for (const count of COUNTS) {
  const page = await browser.newPage({ ...desktop, serviceWorkers: 'block' });
  await page.goto(`http://127.0.0.1:${server.address().port}/#/levels`);
  times.push(await measure(page, count));
  await page.close();
}
await browser.close();
server.close();
console.log(JSON.stringify(times));
