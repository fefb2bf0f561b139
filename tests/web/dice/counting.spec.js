import { desktop, expect, expectAccessible, inWorkers, open, test } from '../support/index.js';
import { controls, enter, landed, SLOW_DICE } from './steps.js';

test.use(desktop);

/** So that a count is long, however fast the machine is. */
function hangAtFirstProgress() {
  const post = self.postMessage;
  self.postMessage = (message, ...rest) => {
    post(message, ...rest);
    while (message.kind === 'progress') performance.now();
  };
}

function refuseMoreMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function () {
    self.growTo = (mebibytes) => grow.call(this, 16 * mebibytes - this.buffer.byteLength / 65536);
    throw new RangeError('Out of memory');
  };
}

test('a long count shows progress, and ends for Stop or for new dice', async ({
  page,
  context,
}) => {
  const { button, table, field, other, chart, summary, comparison, progress } = controls(page);
  const letCountsEnd = await inWorkers(context, hangAtFirstProgress);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, 'dice');
  await enter(field, SLOW_DICE);
  expect(page.workers()).toEqual([]);
  await button('Odds').click();
  await expect(progress).toHaveAttribute('value');
  await expect(summary).toHaveText('Counting…');
  await table.click();
  await landed(page, 1);
  await enter(field, '2d6');
  await expect(summary).toHaveText('Average 7');
  await expect(progress).toBeHidden();

  // The chart of the dice to throw outlasts a comparison that is stopped.
  await enter(other, SLOW_DICE);
  await button('Stop').click();
  await expect(comparison).toHaveText('Counting was stopped.');
  await table.click();
  await expect(chart).toHaveAccessibleDescription(/7: Exact 16.67%, Thrown/);
  await enter(other, 'd6+d6');
  await expect(comparison).toHaveText(/^The same/);

  await enter(field, '500d100');
  await expect(progress).toBeVisible();
  await button('Odds').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await button('Odds').click();
  await expect(progress).toHaveAttribute('value');
  await button('Stop').press('Enter');
  await expect(summary).toHaveText('Counting was stopped.');
  await expect.poll(() => page.workers().length).toBe(0);
  await expectAccessible(page);
  await letCountsEnd();
  await button('Count Again').press('Enter');
  await expect(summary).toHaveText('Average 25250');
  await expect(comparison).toHaveText(/^Not the same: 100.00%/);
  await expect(table).toBeFocused();
});

test('odds keep within the memory of a phone, and say when it runs out', async ({
  page,
  context,
}) => {
  const { button, field, other, summary, comparison } = controls(page);
  await inWorkers(context, refuseMoreMemory);
  await open(page, 'dice');
  await button('Odds').click();
  await enter(other, 'd2000000');
  await expect(comparison).toContainText('refused the memory');
  await enter(field, 'd6');
  await expect(summary).toHaveText('Average 3.5');
  const [worker] = page.workers();
  await expect(worker.evaluate(() => self.growTo(385))).rejects.toThrow('Maximum memory');
});
