// Printed cards, as other programs read them and as a camera sees them.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { FILM } from './service.js';

const DPI = 200;

const run = (program, ...args) => execFileSync(program, args.map(String), { stdio: 'pipe' });

export function readQrCodes(...pictures) {
  const found = run('zbarimg', '--nodbus', '--raw', '-Sdisable', '-Sqrcode.enable', ...pictures);
  return `${found}`.trim().split('\n');
}

/** Cuts the first `count` cards out of A4 sheets, since zbar may miss one among many. */
export function codesInPdf(pdf, count) {
  const dots = (millimetres) => Math.round((millimetres / 25.4) * DPI);
  const cards = Array.from({ length: count }, (_, at) => {
    const page = ['-f', Math.floor(at / 10) + 1, '-singlefile'];
    const corner = ['-x', dots(20 + 85 * (at % 2)), '-y', dots(11 + 55 * ((at % 10) >> 1))];
    const size = ['-W', dots(85), '-H', dots(55)];
    run('pdftoppm', '-r', DPI, '-gray', ...page, ...corner, ...size, pdf, `${pdf}-${at}`);
    return `${pdf}-${at}.pgm`;
  });
  return readQrCodes(...cards);
}

/** Puts the first card of an A4 sheet before the camera: askew, in poor light and grainy. */
export function filmFirstCard(pdf) {
  const [width, height, tilt] = [640, 640, 0.15];
  const area = ['-x', 0, '-y', 0, '-W', width, '-H', height];
  const sheet = run('pdftoppm', '-r', 150, '-gray', '-l', 1, ...area, pdf).subarray(
    -width * height,
  );
  const frame = Buffer.alloc(width * height * 1.5, 128);
  let seed = 1;
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [u, v] = [Math.round(x + tilt * (y - height / 2)), Math.round(y - tilt * x - 90)];
    const paper = u >= 0 && u < width && v >= 0 && v < 400 ? sheet[v * width + u] : 0;
    seed = (seed * 48271) % 2147483647;
    frame[at] = 24 + paper * (0.25 + (0.15 * x) / width) + (seed % 12);
  }
  const header = `YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  writeFileSync(FILM, Buffer.concat([Buffer.from(header), frame]));
}
