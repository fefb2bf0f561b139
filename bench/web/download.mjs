// Prints, as JSON, the bytes with gzip of each file that Chromium fetches on a first visit, until a
// spin has its winner. The offline copy is fetched later, in the background, and is left out.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium, expect } from '@playwright/test';
import { chromium as options, phone } from '../../tests/web/support/browser.js';
import { serve } from '../../tools/web/serve.mjs';

const SITE = fileURLToPath(new URL('../../build-web/site', import.meta.url));

const fetched = [];
const server = await serve((path) => {
  const file = join(SITE, path);
  fetched.push([basename(file), gzipSync(readFileSync(file)).length]);
  return file;
});
const browser = await chromium.launch(options);
const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
await page.goto(`http://127.0.0.1:${server.address().port}/`);
await page.getByRole('button', { name: 'Spin', exact: true }).tap();
const winner = /red|orange|yellow|green|blue|purple/i;
await expect(page.getByRole('log').last()).toContainText(winner, { timeout: 60000 });
await browser.close();
server.close();
console.log(JSON.stringify(fetched));
