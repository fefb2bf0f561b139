// The editor's grid: its picture, and the cursor over that.
import type { Calls } from '#bindings/levels';
import { find, touch } from '../widgets/dom';
import { animation, Surface } from '../widgets/surface';
import { followPointers } from './pointers';
import { pressGridKey } from './shortcuts';

export class DrawingBoard {
  private readonly picture: Surface;
  private readonly cursor: Surface;
  private readonly glide: () => void;

  /** It makes no call once `signal` is aborted. */
  constructor(
    private readonly element: HTMLElement,
    private readonly calls: Calls,
    signal: AbortSignal,
  ) {
    this.cursor = new Surface(find(element, '.editor-cursor', HTMLCanvasElement), {
      draw: ({ width }) => calls.web_editor_draw_cursor(width),
    });
    this.picture = new Surface(find(element, 'canvas', HTMLCanvasElement), {
      reframe: ({ width, height }) => {
        calls.web_editor_resize(width, height);
        this.showCursor();
      },
      draw: ({ width, height }) => calls.web_editor_draw(width, height),
    });
    this.glide = animation((now) => {
      if (signal.aborted) return false;
      const goesOn = calls.web_editor_glide(now);
      this.picture.drawNow();
      this.showCursor();
      return goesOn;
    });

    followPointers(element, calls, (event) => this.picture.pointOf(event), signal);
    element.addEventListener('keydown', (event) => pressGridKey(calls, event), { signal });
    this.setByTouch(touch.matches);
    addEventListener('keydown', () => this.setByTouch(false), { signal, capture: true });
    for (const type of ['pointerdown', 'pointermove'] as const)
      element.addEventListener(type, (event) => this.setByTouch(event.pointerType === 'touch'));
    signal.addEventListener('abort', () => {
      this.picture.dispose();
      this.cursor.dispose();
    });
  }

  takeFocus(): void {
    this.element.focus({ preventScroll: true });
  }

  /** At the next frame, and at each one of a glide. */
  showPicture(): void {
    this.glide();
  }

  showCursor(): void {
    const { name, box } = this.calls.web_editor_cursor();
    const { canvas } = this.cursor;
    canvas.setAttribute('aria-label', name);
    canvas.style.setProperty('translate', `${box.x}px ${box.y}px`);
    canvas.style.setProperty('width', `${box.width}px`);
    canvas.style.setProperty('height', `${box.height}px`);
    this.cursor.invalidate();
  }

  private setByTouch(byTouch: boolean): void {
    this.element.classList.toggle('editor-by-touch', byTouch);
  }
}
