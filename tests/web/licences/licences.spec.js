// The site carries the licence of all that is in it, and the sources that the LGPL asks for.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { expect, open, ROOT, SITE, test } from '../support/index.js';

const WASM = join(ROOT, 'build-web/wasm');

// Words from the licence of each library that the linker is given, and of what else is bundled.
const LINKED = {
  'glib-2.0': ['GLib', 'LGPL-2.1'],
  crypto: ['OpenSSL', 'Apache-2.0'],
  csv: ['libcsv', 'Robert Gamble'],
  expat: ['Expat', 'Thai Open Source Software Center'],
  gmp: ['GMP', 'LGPL-3'],
  jansson: ['Jansson', 'Petri Lehtinen'],
  utf8proc: ['utf8proc', 'Unicode'],
  z: ['zlib', 'Mark Adler'],
  zip: ['libzip', 'Dieter Baron'],
};
const OTHERS = [
  ['Tessera', 'The Tessera authors'],
  ['Emscripten', 'The Emscripten Authors'],
  ['musl', 'Rich Felker'],
  ['lucide-static', 'Lucide'],
  ['LGPL-2.1', 'Version 2.1, February 1999'],
  ['LGPL-3', 'This version of the GNU Lesser General Public License incorporates'],
  ['GPL-3', 'Version 3, 29 June 2007'],
  ['Apache-2.0', 'Version 2.0, January 2004'],
];

test('the menu leads to every licence, on a page that fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, 'dice');
  await page.getByRole('button', { name: 'Main Menu' }).click();
  await page.getByRole('menuitem', { name: 'About Tessera' }).click();
  await page.getByRole('link', { name: 'Licences and source code' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Licences and source code');

  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
  );
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    expect(violations).toEqual([]);
  }

  const ninja = readFileSync(join(WASM, 'build.ninja'), 'utf8');
  const linked = new Set(ninja.match(/(?<=pkgconfig\/\.\.\/lib)[^ /]+(?=\.a)/g));
  expect([...linked].sort()).toEqual(Object.keys(LINKED).sort());
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json')));
  const bundled = Object.keys(dependencies).map((name) => [name, 'Copyright']);
  for (const [name, words] of [...Object.values(LINKED), ...OTHERS, ...bundled]) {
    const summary = page.locator('summary', { hasText: new RegExp(`^${name} `) });
    await summary.click();
    await expect(summary.locator('+ pre')).toContainText(words, { useInnerText: true });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.getByRole('link', { name: 'Back to Tessera' }).click();
  await expect(page.getByRole('button', { name: 'Main Menu' })).toBeVisible();
});

test("the page links to the whole of each LGPL library's source", async ({ page }) => {
  await page.goto('licences.html');
  const served = new Map();
  for (const link of await page.locator('dd a').all()) {
    const response = await page.request.get(await link.evaluate(({ href }) => href));
    await expect(response).toBeOK();
    served.set(await link.textContent(), await response.body());
  }
  for (const source of ['glib2.0', 'gmp', 'libcsv']) {
    const [, description] = [...served].find(
      ([name]) => name.startsWith(`${source}_`) && name.endsWith('.dsc'),
    );
    const files = [...`${description}`.matchAll(/^ ([0-9a-f]{64}) \d+ (\S+)$/gm)];
    expect(files.length).toBeGreaterThan(1);
    for (const [, sum, name] of files)
      expect(createHash('sha256').update(served.get(name)).digest('hex'), name).toBe(sum);
  }
  const patch = 'glib-callbacks.patch';
  expect(served.get(patch)).toEqual(readFileSync(join(ROOT, 'tools/web/deps', patch)));
  expect(readFileSync(join(SITE, 'service-worker.js'), 'utf8')).not.toContain('.tar.');
});

test("Tessera's archive has every file that the modules were built from", () => {
  const copy = test.info().outputPath();
  mkdirSync(copy, { recursive: true });
  const archive = readdirSync(join(SITE, 'source')).find((name) => name.startsWith('tessera-'));
  execFileSync('tar', ['-xf', join(SITE, 'source', archive), '--strip-components=1', '-C', copy]);

  const parsed = (path) => JSON.parse(readFileSync(join(WASM, path)));
  const used = [
    ...parsed('compile_commands.json').map(({ file }) => file),
    ...parsed('meson-info/intro-buildsystem_files.json'),
  ]
    .map((path) => relative(ROOT, resolve(WASM, path)))
    .filter((path) => !/^(build-web|\.\.)\//.test(path));
  expect(used.length).toBeGreaterThan(200);
  for (const path of [...used, 'Makefile', 'package-lock.json', 'tools/web/deps/Makefile'])
    expect(readFileSync(join(copy, path)).equals(readFileSync(join(ROOT, path))), path).toBe(true);
});
