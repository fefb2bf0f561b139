// Usage: node tools/web/site.mjs
// Puts build-web/site/ together from web/ and the modules that tools/web/build.sh has made.
//
// All that a page loads is in one folder, named by a hash of it, so that no cache can ever mix the
// files of two versions.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { iconFiles } from './icons.mjs';
import { writeLicences } from './licences/page.mjs';
import { writeServiceWorker } from './service-worker.mjs';
import { gatherStyles } from './styles.mjs';

const SITE = 'build-web/site';
const MODULES = 'build-web/wasm/web';
const [, version] = /version: '(.*?)'/.exec(readFileSync('meson.build', 'utf8'));
const target = ['chrome111', 'firefox128', 'safari16.4'];

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : [path];
    })
    .sort();
}

const loaders = {
  name: 'loaders',
  setup(build) {
    build.onResolve({ filter: /^#loader\// }, ({ path }) => ({
      path: join(process.cwd(), MODULES, `${basename(path)}.mjs`),
    }));
  },
};

/** The files of the versioned folder, by name, and the paths of the scripts that went into them. */
async function buildApp() {
  const minify = !process.env.TESSERA_WEB_QUICK;
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: { main: 'web/shell/main.ts', worker: 'web/bridge/worker.ts' },
    outdir: SITE,
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    format: 'esm',
    loader: { '.html': 'text' },
    define: { TESSERA_VERSION: JSON.stringify(version) },
    plugins: [loaders],
    minify,
    target,
  });
  const styles = await esbuild.transform(gatherStyles(filesUnder('web')), {
    loader: 'css',
    target,
  });
  const modules = readdirSync(MODULES).filter((name) => name.endsWith('.wasm'));
  const files = new Map([
    ...outputFiles.map((file) => [basename(file.path), file.contents]),
    ...modules.map((name) => [name, readFileSync(join(MODULES, name))]),
    ['style.css', styles.code],
    ...iconFiles(),
  ]);
  return { files, scripts: Object.keys(metafile.inputs) };
}

function write(path, content) {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), content);
}

const { files, scripts } = await buildApp();
const page = readFileSync('web/shell/index.html', 'utf8');
const manifest = readFileSync('web/shell/manifest.json', 'utf8');
const hash = createHash('sha256').update(page).update(manifest);
files.forEach((content, name) => hash.update(name).update(content));
const app = `app-${hash.digest('hex').slice(0, 12)}`;

rmSync(SITE, { recursive: true, force: true });
files.forEach((content, name) => write(join(app, name), content));
write('index.html', page.replaceAll('{app}', app));
write('site.webmanifest', manifest.replaceAll('{app}', app));
writeLicences(SITE, { app, version, scripts });
await writeServiceWorker(SITE, app);
