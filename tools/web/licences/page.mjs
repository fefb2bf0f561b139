// Writes a site's licences.html, and the sources that it links to.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { commonLicences, libraries, npmPackages, runtime } from './components.mjs';
import { copyLibrary, packTessera } from './sources.mjs';

const escape = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function notice({ name, licence = '', text }) {
  const summary = `<summary>${escape(name)} <span>${escape(licence)}</span></summary>`;
  return `<details>${summary}<pre>${escape(text.replaceAll('\f', ''))}</pre></details>`;
}

function downloads(name, paths) {
  const links = paths.map((path) => {
    const href = path.split('/').map(encodeURIComponent).join('/');
    return `<dd><a href="${href}" download>${escape(basename(path))}</a></dd>`;
  });
  return `<dt>${escape(name)}</dt>${links.join('')}`;
}

/** `app` is the folder of the site's version, and `scripts` are the paths of what was bundled. */
export function writeLicences(site, { app, version, scripts }) {
  const dependencies = execFileSync('tools/web/deps.sh', { encoding: 'utf8' }).trim();
  const linked = libraries(dependencies);
  const components = [
    { name: 'Tessera', licence: 'MIT', text: readFileSync('LICENSE', 'utf8') },
    ...[...linked, ...runtime(), ...npmPackages(scripts)].sort((a, b) =>
      a.name.localeCompare(b.name, 'en'),
    ),
  ];
  const sources = [
    downloads('Tessera', [packTessera(site, version)]),
    ...linked
      .filter(({ copyleft }) => copyleft)
      .map(({ name, source }) => downloads(name, copyLibrary(site, dependencies, source))),
  ];
  const fields = {
    app,
    version,
    components: components.map(notice).join('\n'),
    common: commonLicences(components).map(notice).join('\n'),
    sources: sources.join('\n'),
  };
  const template = readFileSync(new URL('page.html', import.meta.url), 'utf8');
  writeFileSync(
    join(site, 'licences.html'),
    template.replace(/\{(\w+)\}/g, (_, name) => fields[name]),
  );
  copyFileSync(new URL('page.css', import.meta.url), join(site, 'licences.css'));
}
