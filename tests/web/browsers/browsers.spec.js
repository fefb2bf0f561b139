// Each part's main job, in the two engines that Playwright can't drive as Debian builds them.
// With TESSERA_SHOTS=1 they leave pictures in build-web/shots/.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { serve } from '../../../tools/web/serve.mjs';
import { expect, ROOT, SITE } from '../support/index.js';
import { startFirefox } from './firefox.js';
import { Processes } from './processes.js';
import { scenarios } from './scenarios.js';
import { User } from './user.js';
import { startWebKit } from './webkit.js';

const BROWSERS = [
  { browser: 'firefox', start: startFirefox, width: 1100 },
  { browser: 'webkit', start: startWebKit, width: 390 },
];

for (const { browser, start, width } of BROWSERS) {
  test.describe(browser, () => {
    // They share a browser, which is slow to start. Each has a host of its own, and so its own data.
    test.describe.configure({ mode: 'default' });
    let processes, user;

    test.beforeAll(async () => {
      processes = new Processes(mkdtempSync(join(tmpdir(), 'tessera-')));
      await processes.startScreen();
      user = new User(await start(processes));
      await user.send('resize', { width, height: 800 });
    });

    test.afterAll(async () => {
      await processes.end();
      rmSync(processes.home, { recursive: true, force: true, maxRetries: 10 });
    });

    for (const [title, scenario] of Object.entries(scenarios)) {
      test(title, async () => {
        const server = await serve((path) => join(SITE, path));
        const goOffline = () => {
          server.close();
          server.closeAllConnections();
        };
        const shot = (name) =>
          process.env.TESSERA_SHOTS &&
          processes.photograph(join(ROOT, 'build-web/shots', browser, `${name}.png`));
        try {
          await user.open(`http://127.0.0.1:${server.address().port}/`);
          await scenario({ user, shot, downloads: processes.home, goOffline });
          expect(await user.read('h2')).not.toBe('Something Went Wrong');
        } catch (error) {
          processes.photograph(test.info().outputPath('failure.png'));
          throw error;
        } finally {
          goOffline();
        }
      });
    }
  });
}
