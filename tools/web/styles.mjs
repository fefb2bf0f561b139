// Gathers the site's one style sheet: the .css files of web/, and the icons that the sources name.
import { existsSync, readFileSync } from 'node:fs';

function iconFile(name) {
  const own = `data/icons/${name}-symbolic.svg`;
  return existsSync(own) ? own : `node_modules/lucide-static/icons/${name}.svg`;
}

function iconNames(source) {
  const inMarkup = source.matchAll(/data-icon["']?(?:=|: )["']([\w-]+)["']/g);
  const inCalls = [...source.matchAll(/\bsetIcon\(([^;]*?)\);/g)].flatMap(([, args]) => [
    ...args.matchAll(/[,?:]\s*'([\w-]+)'/g),
  ]);
  return [...inMarkup, ...inCalls].map(([, name]) => name);
}

function iconRule(name) {
  const svg = readFileSync(iconFile(name), 'utf8')
    .replace(/<!--.*?-->/gs, '')
    .replace(/\s+/g, ' ');
  return `[data-icon='${name}'] { --icon: url("data:image/svg+xml,${encodeURIComponent(svg.trim())}") }`;
}

/** `sources` are the paths of web/. The shared sheets come first, so that a part's rules win. */
export function gatherStyles(sources) {
  const read = (path) => readFileSync(path, 'utf8');
  const sheets = sources.filter((path) => path.endsWith('.css'));
  const isShared = (path) => /^web\/(widgets|shell)\//.test(path);
  const icons = sources
    .filter((path) => /\.(html|ts)$/.test(path))
    .map(read)
    .flatMap(iconNames);
  return [
    ...sheets.filter(isShared).map(read),
    ...sheets.filter((path) => !isShared(path)).map(read),
    ...[...new Set(icons)].map(iconRule),
  ].join('\n');
}
