// Prints, as JSON, the processor's milliseconds for the same C natively and on a page's thread.
// The two take turns, and each round has a new page, so none starts with code already optimized.
import { chromium } from '@playwright/test';
import { askNatively, handToBrowser, loadModule } from '../../tests/web/parity/builds.js';
import { starterLevels } from '../../tests/web/parity/questions.js';
import { chromium as options } from '../../tests/web/support/browser.js';

const ROUNDS = 7;
const WORK = {
  levels: [...starterLevels(0), ...starterLevels(1)],
  odds: [{ kind: 'odds', dice: '100d100' }],
};

const total = (replies) => replies.reduce((sum, { milliseconds }) => sum + milliseconds, 0);

async function timeInPage(page, questions) {
  await loadModule(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadTime = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  };
  const answer = await handToBrowser(page, questions);
  const start = await threadTime();
  const replies = await answer();
  return { replies, milliseconds: (await threadTime()) - start };
}

const browser = await chromium.launch(options);
const times = {};
for (const [name, questions] of Object.entries(WORK)) {
  const best = (times[name] = { native: Infinity, browser: Infinity });
  for (let round = 0; round < ROUNDS; round++) {
    const native = askNatively(questions);
    const page = await browser.newPage();
    const { replies, milliseconds } = await timeInPage(page, questions);
    await page.close();
    if (native.some(({ answer }, i) => answer !== replies[i].answer))
      throw new Error(`The browser's ${name} differ`);
    best.native = Math.min(best.native, total(native));
    best.browser = Math.min(best.browser, milliseconds);
  }
}
await browser.close();
console.log(JSON.stringify(times));
