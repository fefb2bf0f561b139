// The site's icon, in the forms that browsers and home screens ask for.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function png(svg, size) {
  return execFileSync('rsvg-convert', ['--width', size, '--height', size], { input: svg });
}

/** Pairs of a name and its content. */
export function iconFiles() {
  const svg = readFileSync('data/icons/org.tessera.Tessera.svg', 'utf8');
  // A phone cuts its own shape out of a square, so this is the tile's face from edge to edge.
  const [, face] = /.*<rect[^>]* fill="(#\w+)"/s.exec(svg);
  const square = svg
    .replace(/viewBox=".*?"/, 'viewBox="4 1 120 120"')
    .replace(/<rect.*<rect.*?>/s, `<rect width="128" height="128" fill="${face}"/>`);
  return [
    ['icon.svg', svg],
    ['icon-192.png', png(svg, 192)],
    ['icon-512.png', png(svg, 512)],
    ['icon-square.png', png(square, 512)],
  ];
}
