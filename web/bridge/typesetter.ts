// Lays text out in lines as a ViewType asks. Canvas 2D itself only sets one line.
import type { Box } from './types';

export interface Type {
  width: number;
  breakWords: boolean;
  cutShort: boolean;
  height: number;
  centred: boolean;
  lineSpacing: number;
}

export interface Layout {
  lines: { text: string; x: number; baseline: number }[];
  ink: Box;
  box: Box;
}

type Measure = (text: string) => TextMetrics;

const ELLIPSIS = '…';
const graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' });
const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** The pieces between which a line may break. */
function piecesOf(paragraph: string): string[] {
  const pieces: string[] = [];
  let piece = '';
  for (const { segment } of words.segment(paragraph)) {
    const mayBreak = /[ \t\-–—/]$/.test(piece) || UNSPACED.test(segment);
    if (piece && mayBreak && !/^\s/.test(segment)) {
      pieces.push(piece);
      piece = '';
    }
    piece += segment;
  }
  return [...pieces, piece];
}

/** The longest start of the text that fits, followed by `tail`. */
function fittingStart(text: string, tail: string, width: number, measure: Measure): string {
  let start = '';
  for (const { segment } of graphemes.segment(text)) {
    if (measure(start + segment + tail).width > width) return start || (tail ? '' : segment);
    start += segment;
  }
  return start;
}

function* wrap(paragraph: string, type: Type, measure: Measure): Generator<string> {
  const fits = (line: string): boolean => measure(line.trimEnd()).width <= type.width;
  if (type.width <= 0 || fits(paragraph)) {
    yield paragraph;
    return;
  }
  let line = '';
  for (const piece of piecesOf(paragraph)) {
    if (line && !fits(line + piece)) {
      yield line;
      line = '';
    }
    line += piece;
    while (type.breakWords && !fits(line)) {
      const start = fittingStart(line, '', type.width, measure);
      yield start;
      line = line.slice(start.length);
    }
  }
  if (line) yield line;
}

function breakLines(text: string, type: Type, most: number, measure: Measure): string[] {
  const cuts = type.cutShort && type.width > 0;
  const lines: string[] = [];
  const cut = (line: string): string =>
    fittingStart(line, ELLIPSIS, type.width, measure).trimEnd() + ELLIPSIS;
  for (const paragraph of text.split('\n')) {
    for (const line of wrap(paragraph, type, measure)) {
      if (cuts && lines.length === most) return [...lines.slice(0, -1), cut(lines.at(-1) + line)];
      lines.push(cuts && measure(line.trimEnd()).width > type.width ? cut(line) : line);
    }
  }
  return lines;
}

function wholeBox(left: number, top: number, right: number, bottom: number): Box {
  const x = Math.floor(left);
  const y = Math.floor(top);
  return { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y };
}

/** `measure` works in the font that the text is set in, from the left of its baseline. */
export function layOut(text: string, type: Type, measure: Measure): Layout {
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = measure('');
  const pitch = (ascent + descent) * (type.lineSpacing || 1);
  const most = Math.max(1, 1 + Math.floor((type.height - ascent - descent) / pitch));
  const set = breakLines(text, type, most, measure)
    .map((line) => line.trimEnd())
    .map((line) => ({ text: line, size: measure(line) }));
  const widest = Math.max(0, ...set.map((line) => line.size.width));
  const start = (width: number): number =>
    type.centred ? ((type.width || widest) - width) / 2 : 0;
  const lines = set.map((line, row) => ({
    ...line,
    x: start(line.size.width),
    baseline: ascent + row * pitch,
  }));
  return {
    lines,
    ink: wholeBox(
      Math.min(...lines.map((line) => line.x - line.size.actualBoundingBoxLeft)),
      Math.min(...lines.map((line) => line.baseline - line.size.actualBoundingBoxAscent)),
      Math.max(...lines.map((line) => line.x + line.size.actualBoundingBoxRight)),
      Math.max(...lines.map((line) => line.baseline + line.size.actualBoundingBoxDescent)),
    ),
    box: wholeBox(
      start(widest),
      0,
      start(widest) + widest,
      ascent + descent + (set.length - 1) * pitch,
    ),
  };
}
