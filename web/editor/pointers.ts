// The mouse, its wheel, a pen and fingers, on the editor's grid.
import {
  VIEW_BRUSH_ERASE,
  VIEW_BRUSH_MOVE,
  VIEW_BRUSH_PAINT,
  VIEW_NOTCH_PIXELS,
} from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import { Fingers, type Point } from './fingers';

/** By button. The last is the other end of a pen. */
const USES: Record<number, number> = {
  0: VIEW_BRUSH_PAINT,
  1: VIEW_BRUSH_MOVE,
  2: VIEW_BRUSH_ERASE,
  5: VIEW_BRUSH_ERASE,
};

const LINES_IN_NOTCH = 3;
/** A touchpad's pinch comes as small turns of the wheel. With this the grid keeps up with it. */
const PINCH_GAIN = 3.4;

function turnWheel(calls: Calls, event: WheelEvent): void {
  const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : VIEW_NOTCH_PIXELS / LINES_IN_NOTCH;
  const [across, down] = [event.deltaX * unit, event.deltaY * unit];
  if (event.ctrlKey || event.metaKey) {
    const pixels = Math.min(Math.abs(down) * PINCH_GAIN, VIEW_NOTCH_PIXELS);
    calls.web_editor_scroll_zoom(Math.sign(down) * pixels);
  } else if (event.shiftKey && across === 0) calls.web_editor_scroll(down, 0);
  else calls.web_editor_scroll(across, down);
}

/** A browser sends one move for each frame. The rest hold a fast drag's bends. */
function movesOf(event: PointerEvent): PointerEvent[] {
  const moves = event.getCoalescedEvents?.() ?? [];
  return moves.length > 0 ? moves : [event];
}

export function followPointers(
  grid: HTMLElement,
  calls: Calls,
  pointOf: (event: MouseEvent) => Point,
  signal: AbortSignal,
): void {
  const fingers = new Fingers(calls);
  /** The mouse or pen that is down. A touch meanwhile is the hand that holds it. */
  let held: number | null = null;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => grid.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    const use = USES[event.button];
    if (use === undefined || held !== null) return;
    grid.focus({ preventScroll: true });
    grid.setPointerCapture(event.pointerId);
    if (event.pointerType !== 'touch' || event.isPrimary) fingers.cancelAll();
    if (event.pointerType === 'touch')
      return fingers.land(event.pointerId, pointOf(event), event.timeStamp);
    held = event.pointerId;
    calls.web_editor_press(use, ...pointOf(event));
  });
  on('pointermove', (event) => {
    for (const point of movesOf(event).map(pointOf)) {
      if (event.pointerType === 'touch') fingers.move(event.pointerId, point);
      else if (event.pointerId === held) calls.web_editor_drag(...point);
    }
    if (event.pointerType !== 'touch') calls.web_editor_hover(...pointOf(event));
  });
  on('pointercancel', (event) => fingers.cancel(event.pointerId));
  for (const type of ['pointerup', 'lostpointercapture'] as const) {
    on(type, (event) => {
      if (event.pointerId !== held) return fingers.lift(event.pointerId);
      held = null;
      calls.web_editor_lift();
    });
  }
  on('wheel', (event) => {
    event.preventDefault();
    calls.web_editor_hover(...pointOf(event));
    turnWheel(calls, event);
  });
  // Or the browser opens its menu, scrolls with the middle button, or shows Safari's magnifier.
  for (const type of ['contextmenu', 'mousedown', 'touchstart'] as const)
    on(type, (event) => event.cancelable && event.preventDefault());
}
