// The calls of canvas.h, on whatever is being painted.
import type { Imports } from '#bindings/imports';
import type { Heap } from './heap';
import { type Layout, layOut } from './typesetter';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The style of the page around a picture. Colours are 0xRRGGBB. */
export interface Style {
  dark: boolean;
  ink: number;
  accent: number;
  typeSize: number;
  family: string;
}

type Four = [number, number, number, number];
type Six = [...Four, number, number];
type CanvasImports = Pick<Imports, Extract<keyof Imports, `web_canvas_${string}`>>;

let context: Context;
let style: Style;
let gradient: CanvasGradient;
const underLayers: Context[] = [];

/** Art that `draw` asks C for goes on `target`, under its transform. Calls may be nested. */
export function paint<Result>(target: Context, look: Style, draw: () => Result): Result {
  const outer = { context, style };
  context = target;
  style = look;
  target.save();
  target.beginPath();
  try {
    return draw();
  } finally {
    target.restore();
    ({ context, style } = outer);
  }
}

export function newContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const made = new OffscreenCanvas(Math.max(1, width), Math.max(1, height)).getContext('2d');
  if (!made) throw new RangeError('There is not enough memory for this picture.');
  return made;
}

function beginLayer(): void {
  const layer = newContext(context.canvas.width, context.canvas.height);
  layer.setTransform(context.getTransform());
  layer.fillStyle = context.fillStyle;
  underLayers.push(context);
  context = layer;
}

function endLayer(alpha: number): void {
  const layer = context.canvas;
  context = underLayers.pop() ?? context;
  context.save();
  context.resetTransform();
  context.globalAlpha *= alpha;
  context.drawImage(layer, 0, 0);
  context.restore();
  layer.width = 0; // or Safari keeps its memory until it is collected
}

function stroke(
  width: number,
  roundJoins: number,
  roundEnds: number,
  dash: number,
  gap: number,
): void {
  if (width <= 0) return; // Canvas 2D would keep the last width
  context.strokeStyle = context.fillStyle;
  context.lineWidth = width;
  context.lineJoin = roundJoins ? 'round' : 'miter';
  context.lineCap = roundEnds ? 'round' : 'butt';
  context.setLineDash(gap > 0 ? [dash, gap] : []);
  context.stroke();
}

/** Each line takes its direction from its own first letter. */
function isolated(line: string): string {
  return /[\u0590-\u08FF\uFB1D-\uFEFC]/.test(line) ? `\u2068${line}\u2069` : line;
}

function typeset(text: string, flat: Float64Array): Layout {
  const [
    size = 0,
    weight = 0,
    width = 0,
    breakWords,
    cutShort,
    height = 0,
    centred,
    lineSpacing = 0,
  ] = flat;
  context.font = `${weight || 400} ${size || style.typeSize}px ${style.family}`;
  context.textAlign = 'left';
  const flags = { breakWords: !!breakWords, cutShort: !!cutShort, centred: !!centred };
  return layOut(text, { width, height, lineSpacing, ...flags }, (line) =>
    context.measureText(line),
  );
}

export function canvasImports(heap: Heap): CanvasImports {
  const six = (address: number): Six => [...heap.doubles(address, 6)] as Six;
  const color = (address: number): string => {
    const [red, green, blue, alpha] = [...heap.doubles(address, 4)] as Four;
    const byte = (share: number): number => Math.round(255 * share);
    return `rgba(${byte(red)},${byte(green)},${byte(blue)},${alpha.toFixed(4)})`;
  };
  return {
    web_canvas_style: (out) =>
      heap.doubles(out, 4).set([Number(style.dark), style.ink, style.accent, style.typeSize]),
    web_canvas_save: () => context.save(),
    web_canvas_restore: () => context.restore(),
    web_canvas_transform: (matrix) => context.transform(...six(matrix)),
    web_canvas_new_path: () => context.beginPath(),
    web_canvas_move_to: (x, y) => context.moveTo(x, y),
    web_canvas_line_to: (x, y) => context.lineTo(x, y),
    web_canvas_curve_to: (points) => context.bezierCurveTo(...six(points)),
    web_canvas_arc: (x, y, radius, from, to) => context.arc(x, y, Math.max(radius, 0), from, to),
    web_canvas_close_path: () => context.closePath(),
    web_canvas_use_color: (address) => void (context.fillStyle = color(address)),
    web_canvas_use_gradient: (circles) => {
      const [x0, y0, r0, x1, y1, r1] = six(circles);
      context.fillStyle = gradient =
        r1 > 0
          ? context.createRadialGradient(x0, y0, Math.max(r0, 0), x1, y1, r1)
          : context.createLinearGradient(x0, y0, x1, y1);
    },
    web_canvas_add_stop: (at, address) =>
      gradient.addColorStop(Math.min(Math.max(at, 0), 1), color(address)),
    web_canvas_fill: (evenOdd) => context.fill(evenOdd ? 'evenodd' : 'nonzero'),
    web_canvas_stroke: stroke,
    web_canvas_clip: () => context.clip(),
    web_canvas_begin_layer: beginLayer,
    web_canvas_end_layer: endLayer,
    web_canvas_measure_text: (text, type, out) => {
      const { ink, box } = typeset(heap.text(text), heap.doubles(type, 8));
      heap
        .doubles(out, 8)
        .set([ink, box].flatMap((each) => [each.x, each.y, each.width, each.height]));
    },
    web_canvas_draw_text: (text, type, x, y) => {
      for (const line of typeset(heap.text(text), heap.doubles(type, 8)).lines)
        context.fillText(isolated(line.text), x + line.x, y + line.baseline);
      context.beginPath();
    },
  };
}
