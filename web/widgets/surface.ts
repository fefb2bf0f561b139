// A canvas that art is drawn on: sharp at any density, and drawn at most once a frame.
import { newContext, paint } from '../bridge/canvas';
import type { Frame } from '../bridge/requests';
import type { Box } from '../bridge/types';
import { appearance, styleOf } from './appearance';

/** More than an iPhone allows in one canvas gives a blank one. */
const MOST_PIXELS = 4096 * 4096;

export interface Artist {
  /** Inside paint(), on a cleared canvas, in CSS pixels. */
  draw(frame: Frame, context: CanvasRenderingContext2D): void;
  /** There is a new frame, so any picture that was kept is out of date. */
  reframe?(frame: Frame): void;
  /** Asked before each draw(), which then touches only this. After reframe() it must be all. */
  takeStale?(): Box;
}

/** A clip through the middle of a pixel would leave a seam. */
function clipToPixels(context: CanvasRenderingContext2D, box: Box, scale: number): void {
  const [left, top] = [Math.floor(box.x * scale), Math.floor(box.y * scale)];
  const right = Math.ceil((box.x + box.width) * scale);
  const bottom = Math.ceil((box.y + box.height) * scale);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
}

export class Surface {
  /** Null while it is hidden. */
  frame: Frame | null = null;
  private readonly context: CanvasRenderingContext2D;
  private readonly observer = new ResizeObserver(() => this.measure());
  private readonly ended = new AbortController();
  private request = 0;

  /** The style sheet must give the canvas its size, as `.fill` does. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly artist: Artist,
  ) {
    const context = canvas.getContext('2d');
    if (!context) throw new RangeError('There is not enough memory for this picture.');
    this.context = context;
    this.observer.observe(canvas);
    const { signal } = this.ended;
    appearance.addEventListener('change', () => this.measure(), { signal });
    addEventListener('resize', () => this.measure(), { signal });
    canvas.addEventListener('contextrestored', () => this.measure(true), { signal });
  }

  /** Draws it at the next frame. */
  invalidate(): void {
    this.request ||= requestAnimationFrame(() => this.drawNow());
  }

  /** For a caller that is inside a frame already. */
  drawNow(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    const { frame, context, canvas } = this;
    if (!frame) return;
    context.resetTransform();
    context.save();
    const stale = this.artist.takeStale?.();
    if (stale) clipToPixels(context, stale, frame.scale);
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.scale(frame.scale, frame.scale);
    paint(context, frame.style, () => this.artist.draw(frame, context));
    context.restore();
  }

  /** Likewise, in place of the frame that invalidate() asked for, if it did. */
  drawIfInvalid(): void {
    if (this.request) this.drawNow();
  }

  /** Where a pointer is, in the art's pixels. */
  pointOf(event: MouseEvent): [number, number] {
    const box = this.canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  /** For one that goes before the page does. */
  dispose(): void {
    cancelAnimationFrame(this.request);
    this.observer.disconnect();
    this.ended.abort();
    this.frame = null;
    this.canvas.width = 0;
  }

  private measure(afresh = false): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const frame = width && height ? { width, height, scale, style: styleOf(this.canvas) } : null;
    if (!afresh && JSON.stringify(frame) === JSON.stringify(this.frame)) return;
    this.frame = frame;
    if (!frame) return;
    this.canvas.width = Math.round(width * scale);
    this.canvas.height = Math.round(height * scale);
    this.artist.reframe?.(frame);
    this.drawNow();
  }
}

/** Art that is drawn once and then copied. */
export class Picture {
  readonly image: OffscreenCanvas;
  /** What it covers, out to whole pixels of the screen. */
  readonly box: Box;

  constructor({ scale, style }: Frame, area: Box, draw: () => void) {
    const left = Math.floor(area.x * scale);
    const top = Math.floor(area.y * scale);
    const width = Math.ceil((area.x + area.width) * scale) - left;
    const height = Math.ceil((area.y + area.height) * scale) - top;
    const context = newContext(width, height);
    context.setTransform(scale, 0, 0, scale, -left, -top);
    paint(context, style, draw);
    this.image = context.canvas;
    this.box = { x: left / scale, y: top / scale, width: width / scale, height: height / scale };
  }

  copyTo(context: CanvasRenderingContext2D, { x, y, width, height }: Box = this.box): void {
    context.drawImage(this.image, x, y, width, height);
  }
}

/** Returns what starts `tick` being called at each frame, with the time in seconds, until false. */
export function animation(tick: (now: number) => boolean): () => void {
  let isRunning = false;
  const step = (): void => {
    isRunning = tick(performance.now() / 1000);
    if (isRunning) requestAnimationFrame(step);
  };
  return () => {
    if (!isRunning) requestAnimationFrame(step);
    isRunning = true;
  };
}
