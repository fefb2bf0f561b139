// Fingers, pens and the mouse on a playfield. One swipes, and two zoom and pan.
import type { Calls } from '#bindings/levels';

type Point = [number, number];

/** How many pixels of a wheel, or of a pinch on a trackpad, make the cells e times as large. */
const WHEEL_PER_ZOOM = 200;

export class Gestures {
  /** When a pointer last lifted, on the clock of events. */
  liftedAt = -Infinity;
  private readonly pointers = new Map<number, Point>();
  /** Where the swipe began. A second finger ends it. */
  private start: Point | null = null;

  /** `onLens` is called after a zoom or a pan. */
  constructor(
    private readonly board: HTMLElement,
    private readonly calls: Calls,
    private readonly onLens: () => void,
    signal: AbortSignal,
  ) {
    const options = { signal, passive: false };
    board.addEventListener('pointerdown', (event) => this.press(event), options);
    board.addEventListener('pointermove', (event) => this.move(event), options);
    board.addEventListener('pointerup', (event) => this.lift(event), options);
    board.addEventListener('lostpointercapture', (event) => this.forget(event), options);
    board.addEventListener('pointerleave', () => calls.web_playfield_leave(), options);
    board.addEventListener('wheel', (event) => this.turnWheel(event), options);
    // `touch-action` leaves an iPhone its magnifier, and its swipe from the edge for Back.
    board.addEventListener(
      'touchstart',
      (event) => event.cancelable && event.preventDefault(),
      options,
    );
  }

  private pointOf(event: MouseEvent): Point {
    const box = this.board.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const point = this.pointOf(event);
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, point);
    this.board.setPointerCapture(event.pointerId);
    this.start = this.pointers.size === 1 ? point : null;
    if (!this.start) return;
    if (event.pointerType === 'mouse') this.calls.web_playfield_press(...point);
    else this.calls.web_playfield_touch(...point);
  }

  private move(event: PointerEvent): void {
    const [x, y] = this.pointOf(event);
    const before = this.pointers.get(event.pointerId);
    if (!before) {
      if (event.pointerType === 'mouse') this.calls.web_playfield_hover(x, y);
      return;
    }
    this.pointers.set(event.pointerId, [x, y]);
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (this.start) this.calls.web_playfield_drag(x - this.start[0], y - this.start[1]);
    else if (other) this.pinch(other, before, [x, y]);
  }

  /** One finger has moved, and the board stays under the middle of the two. */
  private pinch(still: Point, from: Point, to: Point): void {
    const span = ([x, y]: Point): number => Math.max(1, Math.hypot(x - still[0], y - still[1]));
    const middle: Point = [(from[0] + still[0]) / 2, (from[1] + still[1]) / 2];
    this.calls.web_playfield_zoom(span(to) / span(from), ...middle);
    this.calls.web_playfield_pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    this.onLens();
  }

  private lift(event: PointerEvent): void {
    this.liftedAt = event.timeStamp;
    if (this.start && this.pointers.has(event.pointerId)) {
      this.move(event); // a flick may be over before any move is reported
      if (event.pointerType !== 'mouse') this.calls.web_playfield_lift();
    }
    this.pointers.delete(event.pointerId);
  }

  private forget(event: PointerEvent): void {
    if (event.target === this.board) this.pointers.delete(event.pointerId);
  }

  private turnWheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey)
      this.calls.web_playfield_zoom(
        Math.exp(-event.deltaY / WHEEL_PER_ZOOM),
        ...this.pointOf(event),
      );
    else this.calls.web_playfield_pan(-event.deltaX, -event.deltaY);
    this.onLens();
  }
}
