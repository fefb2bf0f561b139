// What a finger, a pen or a mouse means by pressing on a grid.

const SLOP = 8;
const HOLD_MS = 450;

export interface Point {
  x: number;
  y: number;
}

/** Follows a press that has begun to move. */
export interface Movement {
  move(to: Point): void;
  /** `at` is null if it was called off. */
  end(at: Point | null): void;
}

export interface Gestures {
  /** A finger has rested. Lifting it then is no tap. */
  hold(target: Element): void;
  /** Null leaves the press to end as a click. */
  startMoving(target: Element, from: Point, isSwipe: boolean): Movement | null;
  click(target: Element, byFinger: boolean): void;
}

function pointOf(event: PointerEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

export function watchGestures(area: HTMLElement, gestures: Gestures): void {
  /** Of the press that the next click belongs to. A screen reader clicks without one. */
  let press: { byFinger: boolean; isSpent: boolean } | null = null;

  area.onpointerdown = (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    const target = down.target as Element;
    const from = pointOf(down);
    const own = (press = { byFinger: down.pointerType !== 'mouse', isSpent: false as boolean });
    const ended = new AbortController();
    let movement: Movement | null = null;
    const timer = setTimeout(() => {
      if (!own.byFinger) return;
      own.isSpent = true;
      gestures.hold(target);
    }, HOLD_MS);
    const end = (at: Point | null): void => {
      ended.abort();
      clearTimeout(timer);
      movement?.end(at);
    };
    const follow = (name: `pointer${'move' | 'up' | 'cancel'}`, hear: (at: Point) => void): void =>
      addEventListener(
        name,
        (event) => event.pointerId === down.pointerId && hear(pointOf(event)),
        {
          signal: ended.signal,
        },
      );

    follow('pointermove', (to) => {
      if (!movement && Math.hypot(to.x - from.x, to.y - from.y) > SLOP) {
        clearTimeout(timer);
        const isSideways = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
        movement = gestures.startMoving(target, from, own.byFinger && isSideways);
        own.isSpent ||= !!movement;
      }
      movement?.move(to);
    });
    follow('pointerup', end);
    follow('pointercancel', () => end(null));
    addEventListener('keydown', (event) => event.key === 'Escape' && end(null), {
      signal: ended.signal,
    });
  };

  area.onclick = ({ target, detail }) => {
    const own = detail > 0 ? press : null;
    press = null;
    if (!own?.isSpent) gestures.click(target as Element, own?.byFinger ?? false);
  };

  // Chrome would take a quick swipe for a fling, and the next tap for a wish to stop it.
  area.addEventListener(
    'touchmove',
    (event) => press?.isSpent && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  // A phone would offer to save the thumbnail, and take the finger away.
  area.oncontextmenu = (event) => press?.byFinger && event.preventDefault();
}
