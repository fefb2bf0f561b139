// Whatever the network does, green means that this scan used the code up.
import { winner } from '../spinner/screen.js';
import { button, expect, expectAccessible, leave, open, phone } from '../support/index.js';
import { test } from './service.js';
import {
  answer,
  codeField,
  expectAnswers,
  heading,
  loseNextAnswer,
  recent,
  REDEEM,
  scan,
  signIn,
  type,
} from './steps.js';

test.use(phone);

test('nothing but the service’s word on this very scan is a welcome', async ({ page, office }) => {
  const [code] = office.issue(1);
  await page.clock.install();
  await signIn(page, office.token('door', 'redeem'));
  const redeemed = (route) => ({ status: 'redeemed', ref: route.request().postDataJSON().ref });
  const failures = [
    [/^No Connection/, (route) => route.abort()],
    [/^No Connection.*sign in/, (route) => route.fulfill({ body: '<h1>Welcome, redeemed</h1>' })],
    [/^No Connection/, (route) => route.fulfill({ json: { status: 'redeemed', ref: 'door-0' } })],
    [/^Service Down/, (route) => route.fulfill({ status: 503, json: redeemed(route) })],
    [/^No Connection/, () => page.clock.runFor(9000)],
  ];
  for (const [expected, fail] of failures) {
    await page.route(REDEEM, fail, { times: 1 });
    await type(page, code);
    await expectAnswers(page, expected);
  }
  await expectAccessible(page);
  await button(page, 'Try Again').tap();
  await expectAnswers(page, /^Welcome \| Guest 1 /);
  await page.clock.runFor(3000);
  expect(await heading(page).textContent()).toBe('Ready');
});

test('after a lost answer the code is welcome once, across a reload and however it is spelled', async ({
  page,
  office,
}) => {
  const codes = office.issue(2);
  await signIn(page, office.token('door', 'redeem'));
  for (const code of codes) {
    await loseNextAnswer(page);
    await type(page, code);
    await expectAnswers(page, /^No Connection/);
  }
  const report = office.report();
  expect(report.map(({ status }) => status)).toEqual(['redeemed', 'redeemed']);

  await page.reload();
  for (const [code, spelling] of [
    [codes[0], codes[0]],
    [codes[1], codes[1].toLowerCase()],
  ]) {
    await type(page, spelling);
    await expectAnswers(page, /^Welcome.*\nFirst tried/);
    await type(page, code);
    await expectAnswers(page, /^Already Used/);
  }
  expect(office.report()).toEqual(report);
});

test('a scanner loses and joins nothing, and a late answer is never the large one', async ({
  page,
  office,
}) => {
  const [first, second, slow] = office.issue(3);
  await signIn(page, office.token('door', 'redeem'));
  await codeField(page).fill('GALA-half');
  await button(page, 'Menu').tap();
  const held = [];
  await page.route(REDEEM, (route) => held.push(route));
  await scan(page, `${first}\n\n${second}\t${second}\n${slow}\nGALA-0\n`);
  await expect
    .poll(() => held.map((route) => route.request().postDataJSON().code))
    .toEqual([first, second, slow, 'GALA-0']);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await held[0].continue();
  await held[1].continue();
  await expect(recent(page)).toHaveText(['Welcome', 'Welcome']);
  await expect(heading(page)).toHaveText('Asking…');
  await held[3].continue();
  await expectAnswers(page, /^Not Ours/);
  await held[2].continue();
  await expect(recent(page)).toHaveText(['Welcome', 'Not Ours', 'Welcome']);
  await expectAnswers(page);
  await expectAccessible(page);
});

test.describe('with service workers', () => {
  test.use({ serviceWorkers: 'allow', contextOptions: { reducedMotion: 'reduce' } });

  test('the service hosts the whole app, and the Door reloads without it', async ({
    page,
    host,
    office,
  }) => {
    const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
    const [code] = office.issue(1);
    await open(page, 'spinner');
    await button(page, 'Spin').tap();
    expect(await winner(page)).toMatch(/^(yellow|green|red|orange|blue|purple)$/);
    await expect.poll(worker).toBe(`${host.url}service-worker.js`);
    await page.reload();
    await button(page, 'Main Menu').tap();
    const [health] = await Promise.all([
      page.waitForResponse('**/health'),
      page.getByRole('menuitem', { name: 'Open the Door Page' }).tap(),
    ]);
    expect(health.fromServiceWorker()).toBe(false);
    await leave(page);
    await signIn(page, office.token('door', 'redeem'));
    await expect.poll(worker).toBe(`${host.url}door/service-worker.js`);

    await host.close();
    await page.reload();
    await expect(answer(page)).toContainText('No Connection');
    await type(page, code);
    await expectAnswers(page, /^No Connection/);
  });
});

test('two tabs that ask about one code at once give one welcome', async ({ page, office }) => {
  const [code] = office.issue(1);
  const token = office.token('door', 'redeem');
  const other = await page.context().newPage();
  for (const tab of [page, other]) await signIn(tab, token);
  const overtake = async (route) => {
    const response = await route.fetch();
    await type(other, code);
    await expectAnswers(other, /^Welcome/);
    await page.waitForFunction(() => localStorage['tessera-door/unanswered'] === '[]');
    await route.fulfill({ response });
  };
  await page.route(REDEEM, overtake, { times: 1 });
  await type(page, code);
  await expectAnswers(page, /^Already Used/);
});
