// Later versions of the site, made from the one that was built.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeServiceWorker } from '../../../tools/web/service-worker.mjs';
import { SITE, test } from '../support/index.js';

export const builtApp = () => readdirSync(SITE).find((name) => name.startsWith('app-'));

/** A copy whose files are in the folder `app`, and whose style sheet sets --version to that. */
export async function makeVersion(app) {
  const site = test.info().outputPath(app);
  cpSync(SITE, site, { recursive: true, filter: (path) => path !== join(SITE, 'source') });
  renameSync(join(site, builtApp()), join(site, app));
  const rewrite = (path, change) =>
    writeFileSync(join(site, path), change(readFileSync(join(site, path), 'utf8')));
  for (const name of ['index.html', 'site.webmanifest'])
    rewrite(name, (text) => text.replaceAll(builtApp(), app));
  rewrite(`${app}/style.css`, (text) => `${text}:root{--version:${app}}`);
  await writeServiceWorker(site, app);
  return site;
}
