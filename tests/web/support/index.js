// What every test of the site starts from. The site is served from a folder deep in a host, and a
// test fails if any of its pages throws, logs an error or asks anything of another host.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../../tools/web/serve.mjs';

export { desktop, phone } from './browser.js';
export { expect };

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SITE = join(ROOT, 'build-web/site');
export const COMMAND = resolve(ROOT, process.env.TESSERA_BUILD ?? 'build', 'tessera');
const FOLDER = '/some/folder/';

export const test = base.extend({
  /** `host.site` is the folder that it serves. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  host: async ({}, use) => {
    const host = { site: SITE };
    const server = await serve(
      (path) => path.startsWith(FOLDER) && join(host.site, path.slice(FOLDER.length)),
    );
    host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
    host.close = () => {
      server.close();
      server.closeAllConnections();
    };
    await use(host);
    host.close();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** A test that expects a fault takes it out of this list. */
  faults: [
    async ({ context, host }, use) => {
      const faults = [];
      context.on('weberror', (event) => faults.push(event.error().stack));
      context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      context.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(host.url) && !/^(blob|data):/.test(url)) faults.push(`Fetched ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Runs the native command, in a home of its own, and gives what it prints. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  tessera: async ({}, use, info) => {
    const cwd = info.outputPath();
    mkdirSync(cwd, { recursive: true });
    const env = { ...process.env, TESSERA_HOME: join(cwd, 'home') };
    await use((...args) =>
      execFileSync(COMMAND, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }),
    );
  },
});

/** Opens a place such as "levels/play/…", and waits for its page. */
export async function open(page, place) {
  await page.goto(`./#/${place}`);
  await expect(page.locator('main > .page:visible')).toHaveCount(1);
}

/**
 * Goes elsewhere, so that the next address loads afresh though only its hash differs. It stays on
 * the site: Chromium may yet fetch the last page's icon, and logs an error if from about:blank.
 */
export const leave = (page) => page.goto('licences.html');

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** For chooseFiles() and dropFiles(). */
export const textFile = (name, bytes) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(bytes),
});

/** What a screen reader has been told lately. */
export function announcements(page) {
  return page.getByRole('log').last();
}

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** axe-core finds nothing serious in either style, and the page does not scroll sideways. */
export async function expectAccessible(page) {
  await page.evaluate(axe);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-style', colorScheme);
    const found = await page.evaluate(async () =>
      (await window.axe.run({ preload: false, resultTypes: ['violations'] })).violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`),
        ),
    );
    expect(found, `in the ${colorScheme} style`).toEqual([]);
  }
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll('body, .page, dialog')]
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .map((each) => each.cloneNode().outerHTML),
  );
  expect(spilling).toEqual([]);
}

/** A real touch, through points of the page as [x, y]. `holdMs` passes before it moves. */
export async function swipe(page, points, holdMs = 0) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...at) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: at.map(([x, y]) => ({ x, y })) });
  await send('touchStart', points[0]);
  await page.waitForTimeout(holdMs);
  for (const point of points.slice(1)) await send('touchMove', point);
  await send('touchEnd');
  await session.detach();
}

/** Runs `script` at the start of each worker. Gives what undoes that. */
export async function inWorkers(context, script) {
  await context.route('**/worker.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})();${await response.text()}` });
  });
  return () => context.unroute('**/worker.js');
}

/** Presses Tab until the control has the focus. */
export async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

/** The name and bytes of what `action` downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Answers the file chooser that `action` opens. */
export async function chooseFiles(page, action, files) {
  // Playwright takes a round trip to start listening, and a key press would overtake that.
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.evaluate(() => undefined).then(action),
  ]);
  await chooser.setFiles(files);
}

/** Drops files, each a `name` and a `buffer`, on the page. */
export async function dropFiles(page, files) {
  const plain = files.map(({ name, buffer }) => [name, [...buffer]]);
  await page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of given)
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, plain);
}
