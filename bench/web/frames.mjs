// Prints, as JSON, the frames a second of a spin of 500 names and of an empty animation, with the
// processor slowed 4 times. They take turns, and the best round of each counts.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { chromium as options, phone } from '../../tests/web/support/browser.js';
import { serve } from '../../tools/web/serve.mjs';

const SITE = fileURLToPath(new URL('../../build-web/site', import.meta.url));
const ROUNDS = 3;
const SCREENS = { phone, projector: { viewport: { width: 1920, height: 1080 } } };
const NAMES = Array.from({ length: 500 }, (_, i) => `Pupil ${i.toString(26)} Surname`).join('\n');

/** In the page. A spin is counted from the press of Spin until its winner has been drawn. */
async function framesASecond(spins) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const banner = document.querySelector('.spinner-banner');
  await nextFrame();
  const start = performance.now();
  if (spins) document.querySelector('[data-action=spin]').click();
  const goesOn = () =>
    spins ? banner.getAttribute('aria-label') === 'Spinning' : performance.now() - start < 2000;
  let frames = 1;
  for (; goesOn(); frames++) await nextFrame();
  await nextFrame();
  return (1000 * frames) / (performance.now() - start);
}

async function measure(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await button('Speed and Laps').click();
  await page.getByRole('menuitemradio', { name: '10 Laps', exact: true }).click();
  await page.keyboard.press('Control+E');
  await page.getByRole('textbox').fill(NAMES);
  await page.getByText('500 entries').waitFor();
  await page.keyboard.press('Escape');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const best = { empty: 0, Wheel: 0, Light: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(best)) {
      if (name !== 'empty') await button(name).click();
      best[name] = Math.max(best[name], await page.evaluate(framesASecond, name !== 'empty'));
    }
  }
  return best;
}

const server = await serve((path) => join(SITE, path));
const browser = await chromium.launch(options);
const rates = {};
for (const [name, screen] of Object.entries(SCREENS)) {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  await page.goto(`http://127.0.0.1:${server.address().port}/#/spinner`);
  rates[name] = await measure(page);
  await page.close();
}
await browser.close();
server.close();
console.log(JSON.stringify(rates));
