import type { Calls } from '#bindings/levels';
import { make } from '../../widgets/dom';
import { Surface } from '../../widgets/surface';
import type { Picture } from './types';

const FRAME_MS = 40;
let deadline: number | null = null;

/** A page of very large boards fills in over several frames. */
function hasTimeInFrame(): boolean {
  if (deadline !== null) return performance.now() < deadline;
  deadline = performance.now() + FRAME_MS;
  requestAnimationFrame(() => (deadline = null));
  return true;
}

export class Thumbnail {
  readonly canvas = make('canvas', { class: 'fill' });
  readonly element = make('div', { class: 'levels-thumbnail', 'aria-hidden': 'true' }, this.canvas);
  private readonly surface: Surface;
  private picture: Picture | null = null;
  private request = 0;

  constructor(calls: Calls) {
    this.surface = new Surface(this.canvas, {
      draw: ({ width, height }) => {
        if (!hasTimeInFrame()) this.surface.invalidate();
        else if (this.picture) calls.web_levels_draw_picture(this.picture.slot, width, height);
      },
    });
  }

  /** A large board is slow to draw, so the same one is not drawn again. */
  show(picture: Picture): void {
    if (picture.version !== this.picture?.version) this.surface.invalidate();
    this.picture = picture;
  }

  /** It is slow to read too, so `read` waits for a frame that has time. */
  showSoon(read: () => Picture): void {
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(() => {
      if (!hasTimeInFrame()) return this.showSoon(read);
      this.show(read());
      this.surface.drawIfInvalid();
    });
  }

  clear(): void {
    cancelAnimationFrame(this.request);
    if (this.picture) this.surface.invalidate();
    this.picture = null;
  }
}
