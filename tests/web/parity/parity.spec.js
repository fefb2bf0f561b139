// The same seed gives the same results in the browser as in the native build.
import { expect, test } from '@playwright/test';
import { askInBrowser, askNatively, loadModule } from './builds.js';
import * as topics from './questions.js';

function firstDifference(native, browser) {
  const [expected, found] = [native.split('\n'), browser.split('\n')];
  const line = expected.findIndex((text, i) => text !== found[i]);
  return `line ${line + 1} is "${found[line]}", and natively "${expected[line]}"`;
}

async function expectParity(page, questions) {
  const native = askNatively(questions);
  const browser = await askInBrowser(page, questions);
  const faults = questions.flatMap((question, i) => {
    const about = JSON.stringify(question, (key, value) => (value.length > 60 ? '…' : value));
    const { answer } = native[i];
    if (!question.mayFail && /^failed: /m.test(answer) !== !!question.fails)
      return `${about} does not try what it was meant to: ${answer.slice(-200)}`;
    if (browser[i].answer === answer) return [];
    return `${about}: ${firstDifference(answer, browser[i].answer)}`;
  });
  expect(faults).toEqual([]);
  expect(new Set(native.map(({ answer }) => answer)).size).toBeGreaterThan(questions.length / 3);
}

test.beforeEach(({ page }) => loadModule(page));

for (const topic of ['spins', 'throws', 'odds', 'codes', 'uuids', 'levels', 'lists'])
  test(`${topic} are as in the native build`, ({ page }) => expectParity(page, topics[topic]()));

test('every encoding reads as in the native build', async ({ page }) => {
  const [{ answer }] = askNatively([{ kind: 'encodings' }]);
  await expectParity(page, topics.encodings(answer.trim().split('\n')));
});

test("GLib's containers call back without trapping", async ({ page }) => {
  const [{ answer }] = await askInBrowser(page, [{ kind: 'containers', words: 'cat ant bee' }]);
  expect(answer).toBe('ant ant ant ant\n');
});

test('chance is fresh on each visit, and the clock goes past 2038', async ({ page }) => {
  const now = new Date('2110-01-01T00:00:00Z');
  await page.clock.setFixedTime(now);
  const visit = async () => {
    await loadModule(page);
    return (await askInBrowser(page, [{ kind: 'new uuid' }]))[0].answer;
  };
  const [first, second] = [await visit(), await visit()];
  expect(parseInt(first.replace('-', '').slice(0, 12), 16)).toBe(now.getTime());
  expect(second).not.toBe(first);
});
