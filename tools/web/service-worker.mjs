// Writes a site's service worker, which lists its files.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';

/** Call it last. `app` is the folder of the site's version. */
export async function writeServiceWorker(site, app) {
  const hashOf = (path) =>
    createHash('sha256')
      .update(readFileSync(join(site, path)))
      .digest('base64');
  const versioned = readdirSync(join(site, app)).map((name) => `${app}/${name}`);
  const beside = readdirSync(site).filter((name) =>
    /^(?!index\.).*\.(html|css|webmanifest)$/.test(name),
  );
  const files = [
    ...versioned.map((path) => [path, `sha256-${hashOf(path)}`]),
    ...beside.map((name) => [name, '']),
  ];
  await esbuild.build({
    entryPoints: [fileURLToPath(new URL('../../web/service-worker/main.ts', import.meta.url))],
    outfile: join(site, 'service-worker.js'),
    bundle: true,
    minify: true,
    define: { APP: JSON.stringify(app), FILES: JSON.stringify(files) },
  });
}
