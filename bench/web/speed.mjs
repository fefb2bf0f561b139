// Prints, as JSON, the milliseconds that the same C takes natively and in Chromium, on one thread.
// The two take turns, and each round has a new page, so none starts with code already optimized.
import { chromium } from '@playwright/test';
import { askInBrowser, askNatively } from '../../tests/web/parity/builds.js';
import { starterLevels } from '../../tests/web/parity/questions.js';
import { chromium as options } from '../../tests/web/support/browser.js';

const ROUNDS = 9;
const WORK = {
  levels: [...starterLevels(0), ...starterLevels(1)],
  odds: [{ kind: 'odds', dice: '100d100' }],
};

const total = (replies) => replies.reduce((sum, { milliseconds }) => sum + milliseconds, 0);

const browser = await chromium.launch(options);
const times = {};
for (const [name, questions] of Object.entries(WORK)) {
  const best = (times[name] = { native: Infinity, browser: Infinity });
  for (let round = 0; round < ROUNDS; round++) {
    const native = askNatively(questions);
    const page = await browser.newPage();
    const inBrowser = await askInBrowser(page, questions);
    await page.close();
    if (native.some(({ answer }, i) => answer !== inBrowser[i].answer))
      throw new Error(`The browser's ${name} differ`);
    best.native = Math.min(best.native, total(native));
    best.browser = Math.min(best.browser, total(inBrowser));
  }
}
await browser.close();
console.log(JSON.stringify(times));
