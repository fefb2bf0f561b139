// Fills a site's source/ with what the LGPL asks for: all that it takes to link the site again.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Named one by one, so that nothing else that lies in a checkout is published.
const TESSERA = `.ci .clang-format .clang-tidy LICENSE Makefile README.md app bench cli data docs
  eslint.config.js examples fuzz include meson.build meson_options.txt package-lock.json
  package.json packaging print server setup.cfg src tests tools tsconfig.json view web`.split(
  /\s+/,
);

const GLIB_PATCH = 'glib-callbacks.patch';

function copy(from, site, path) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  copyFileSync(from, join(site, path));
  return path;
}

/** Gives the archive's path in the site. The same files always make the same bytes. */
export function packTessera(site, version) {
  const path = `source/tessera-${version}.tar.gz`;
  mkdirSync(join(site, 'source'), { recursive: true });
  execFileSync('tar', [
    ...[
      '--create',
      '--gzip',
      `--file=${join(site, path)}`,
      `--transform=s,^,tessera-${version}/,S`,
    ],
    ...['--sort=name', '--mtime=2000-01-01 00:00Z', '--owner=0', '--group=0', '--numeric-owner'],
    ...['--mode=go=rX', '--exclude=__pycache__', ...TESSERA],
  ]);
  return path;
}

/** Gives the paths in the site of a Debian source package's files, and of every patch to it. */
export function copyLibrary(site, dependencies, source) {
  const folder = join(dependencies, 'sources', source);
  const paths = readdirSync(folder).map((name) =>
    copy(join(folder, name), site, `source/${source}/${name}`),
  );
  // The recipe applies this itself, so it stays out of the folder whose patches are applied too.
  if (source === 'glib2.0')
    paths.push(copy(join('tools/web/deps', GLIB_PATCH), site, `source/${GLIB_PATCH}`));
  return paths;
}
