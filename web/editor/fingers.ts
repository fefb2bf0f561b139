// On the editor's grid one finger draws, and two move and pinch.
import { VIEW_BRUSH_PAINT } from '#bindings/constants';
import type { Calls } from '#bindings/levels';

export type Point = [number, number];

/** The two fingers of a pinch never land together. A stroke past both of these was meant. */
const MEANT_MS = 300;
const MEANT_PIXELS = 40;

function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(ax - bx, ay - by);
}

export class Fingers {
  private readonly down = new Map<number, Point>();
  /** Null from a second finger until all have lifted. */
  private stroke: { start: Point; time: number; reach: number } | null = null;

  constructor(private readonly calls: Calls) {}

  land(id: number, point: Point, time: number): void {
    const { calls, stroke } = this;
    this.down.set(id, point);
    if (this.down.size === 1) {
      this.stroke = { start: point, time, reach: 0 };
      calls.web_editor_press(VIEW_BRUSH_PAINT, ...point);
    } else if (stroke) {
      this.stroke = null;
      if (time - stroke.time > MEANT_MS && stroke.reach > MEANT_PIXELS) calls.web_editor_lift();
      else calls.web_editor_cancel();
    }
  }

  move(id: number, point: Point): void {
    if (!this.down.has(id)) return;
    const before = this.grip();
    this.down.set(id, point);
    if (this.stroke) {
      this.stroke.reach = Math.max(this.stroke.reach, distance(this.stroke.start, point));
      this.calls.web_editor_drag(...point);
    } else {
      const { middle, span } = this.grip();
      this.calls.web_editor_pinch(...before.middle, ...middle, span / before.span);
    }
  }

  lift(id: number): void {
    if (this.down.delete(id) && this.stroke) this.calls.web_editor_lift();
  }

  /** The system has taken the finger for a gesture of its own, or it was a palm. */
  cancel(id: number): void {
    if (this.down.delete(id) && this.stroke) this.calls.web_editor_cancel();
  }

  cancelAll(): void {
    for (const id of this.down.keys()) this.cancel(id);
  }

  /** Of the first two fingers, or of the one that is left. */
  private grip(): { middle: Point; span: number } {
    const [a = [0, 0] as Point, b = a] = this.down.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span: Math.max(distance(a, b), 1) };
  }
}
