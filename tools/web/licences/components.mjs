// Everything that is in the site, each with the text of its licence.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (...path) => readFileSync(join(...path), 'utf8');

/** By Debian's name for the source. `copyleft` ones have their source beside the site. */
const LIBRARIES = {
  'glib2.0': { name: 'GLib', licence: 'LGPL 2.1 or later', copyleft: true },
  gmp: { name: 'GMP', licence: 'LGPL 3 or later', copyleft: true },
  libcsv: { name: 'libcsv', licence: 'LGPL 2.1 or later', copyleft: true },
  expat: { name: 'Expat', licence: 'MIT' },
  jansson: { name: 'Jansson', licence: 'MIT' },
  libzip: { name: 'libzip', licence: 'BSD, 3 clauses' },
  openssl: { name: 'OpenSSL', licence: 'Apache 2.0' },
  utf8proc: { name: 'utf8proc', licence: 'MIT and Unicode' },
  zlib: { name: 'zlib', licence: 'zlib' },
};

/** `dependencies` is the folder that tools/web/deps.sh prints. */
export function libraries(dependencies) {
  return readdirSync(join(dependencies, 'licences')).map((source) => {
    if (!LIBRARIES[source]) throw new Error(`Name the licence of ${source} in ${import.meta.url}`);
    return { ...LIBRARIES[source], source, text: read(dependencies, 'licences', source) };
  });
}

export function runtime() {
  const musl = '/usr/share/emscripten/system/lib/libc/musl/COPYRIGHT';
  return [
    { name: 'Emscripten', licence: 'MIT', text: read('/usr/share/doc/emscripten/copyright') },
    { name: 'musl', licence: 'MIT', text: read(musl) },
  ];
}

/** Those that the bundled `scripts` came from, and the icons of the style sheet. */
export function npmPackages(scripts) {
  const bundled = scripts.flatMap(
    (path) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  return [...new Set([...bundled, 'lucide-static'])].map((name) => {
    const folder = join('node_modules', name);
    const files = readdirSync(folder).filter((each) => /^licen[cs]e/i.test(each));
    if (files.length === 0) throw new Error(`${folder} has no licence`);
    const { license } = JSON.parse(read(folder, 'package.json'));
    return { name, licence: license, text: files.map((file) => read(folder, file)).join('\n') };
  });
}

/** Debian's copyright files refer to these, and do not repeat them. */
export function commonLicences(components) {
  const names = components.flatMap(
    ({ text }) => text.match(/(?<=common-licenses\/)[\w.-]*\w/g) ?? [],
  );
  return [...new Set(names)]
    .sort()
    .map((name) => ({ name, text: read('/usr/share/common-licenses', name) }));
}
