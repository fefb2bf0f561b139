// Usage: node tools/web/site.mjs
// Puts build-web/site/ together from web/ and the modules that tools/web/build.sh has made.
//
// All that a page loads is in one folder, named by a hash of it, so that no cache can ever mix the
// files of two versions. The Door is a small site of its own, so that a phone fetches nothing else.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { iconFiles } from './icons.mjs';
import { writeLicences } from './licences/page.mjs';
import { writeServiceWorker } from './service-worker.mjs';
import { gatherStyles } from './styles.mjs';

const SITE = 'build-web/site';
const DOOR = join(SITE, 'door');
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

/** The scripts and style sheet, by name, and the paths of the scripts that went into them. */
async function bundle(entryPoints, sources) {
  const minify = !process.env.TESSERA_WEB_QUICK;
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints,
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
  const styles = await esbuild.transform(gatherStyles(sources), { loader: 'css', target });
  const files = [
    ...outputFiles.map((file) => [basename(file.path), file.contents]),
    ['style.css', styles.code],
  ];
  return { files, scripts: Object.keys(metafile.inputs) };
}

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Writes `files` to a versioned folder, whose name it gives, and `templates` beside that. */
function writeVersion(site, files, templates) {
  const pages = Object.entries(templates).map(([name, path]) => [name, readFileSync(path, 'utf8')]);
  const hash = createHash('sha256');
  [...pages, ...files].forEach(([name, content]) => hash.update(name).update(content));
  const app = `app-${hash.digest('hex').slice(0, 12)}`;
  files.forEach(([name, content]) => write(join(site, app, name), content));
  pages.forEach(([name, text]) => write(join(site, name), text.replaceAll('{app}', app)));
  return app;
}

const doorSources = filesUnder('web/door');
const main = await bundle(
  { main: 'web/shell/main.ts', worker: 'web/bridge/worker.ts' },
  filesUnder('web').filter((path) => !doorSources.includes(path)),
);
const door = await bundle({ main: 'web/door/main.ts' }, [
  ...filesUnder('web/widgets'),
  ...doorSources,
]);
const modules = readdirSync(MODULES)
  .filter((name) => name.endsWith('.wasm'))
  .map((name) => [name, readFileSync(join(MODULES, name))]);
const icons = iconFiles();

rmSync(SITE, { recursive: true, force: true });
const app = writeVersion(SITE, [...main.files, ...modules, ...icons], {
  'index.html': 'web/shell/index.html',
  'site.webmanifest': 'web/shell/manifest.json',
});
writeLicences(SITE, { app, version, scripts: [...main.scripts, ...door.scripts] });
await writeServiceWorker(SITE, app);

const doorIcons = icons.filter(([name]) => name === 'icon.svg');
const doorApp = writeVersion(DOOR, [...door.files, ...doorIcons], {
  'index.html': 'web/door/index.html',
});
await writeServiceWorker(DOOR, doorApp);
