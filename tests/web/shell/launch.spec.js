// The site is really installed, in a profile and a home of its own, and the browser launches it.
import { writeFileSync } from 'node:fs';
import { card } from '../levels/controls.js';
import { levelFile } from '../levels/store.js';
import { Studio } from '../levels/studio.js';
import { chromium } from '../support/browser.js';
import { expect, test } from '../support/index.js';

test.use({
  context: async ({ playwright }, use, info) => {
    const env = { PATH: process.env.PATH, HOME: info.outputPath('browser') };
    const context = await playwright.chromium.launchPersistentContext(env.HOME, {
      ...chromium,
      env,
    });
    await use(context);
    await context.close();
  },
});

test('once it is installed, a double-click opens a pack or a level', async ({
  context,
  page,
  host,
  tessera,
}) => {
  const session = await context.newCDPSession(page);
  const manifestId = host.url;
  const launch = async (path) => {
    const opened = context.waitForEvent('page');
    await session.send('PWA.launchFilesInApp', { manifestId, files: [path] });
    return opened;
  };
  await session.send('PWA.install', { manifestId, installUrlOrBundleUrl: host.url });
  await session.send('PWA.changeAppUserSettings', { manifestId, displayMode: 'standalone' });

  const studio = new Studio(tessera);
  studio.addPage(1, 'Harbour', { 1: 'Quay' });
  await expect(card(await launch(studio.pack('harbour.blevels')), 'Level 49: Quay')).toBeVisible();

  const path = test.info().outputPath('lane.blevel');
  writeFileSync(path, levelFile(2, 'Lane').buffer);
  const playing = await launch(path);
  await expect(playing.getByRole('application', { name: 'Board' })).toBeVisible();
  await expect(playing.getByRole('heading', { name: 'Lane' })).toBeVisible();
});
