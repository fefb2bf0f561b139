// What the room watches: the dial and its banner.
import { TSR_SPIN_WHEEL, VIEW_SPINNER_BANNER, VIEW_SPINNER_DIAL } from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import type { Box } from '../bridge/types';
import { find } from '../widgets/dom';
import { animation, Surface } from '../widgets/surface';

/** The layout is for type of this size, and grows with the page's. */
const USUAL_TYPE_SIZE = 16;

/** Names that pass faster than this can't be read, and each takes much of a slow phone's frame. */
const LEAST_BANNER_SECONDS = 0.055;

/** The wheel turns evenly between this many points of its timeline. */
const STEPS = 120;

function place(element: HTMLElement, box: Box, zoom: number): void {
  for (const side of ['x', 'y', 'width', 'height'] as const)
    element.style.setProperty(`--${side}`, `${Math.round(box[side] * zoom)}px`);
}

export class Stage {
  private readonly face: Surface;
  private readonly pointer: Surface;
  private readonly banner: Surface;
  /** Of the face's picture. The compositor runs it, whatever keeps the page busy. */
  private turning: Animation | null = null;
  /** When the running spin had its first frame, in seconds. */
  private started: number | null = null;
  private readonly animate = animation((now) => this.tick(now));
  private isInFrame = false;
  private isBannerStale = false;
  private bannerDue = 0;

  constructor(
    private readonly calls: Calls,
    private readonly element: HTMLElement,
  ) {
    const canvas = (name: string) => find(element, `.spinner-${name}`, HTMLCanvasElement);
    this.face = new Surface(canvas('face'), {
      draw: ({ width }, context) => this.drawFace(width / 2, context),
      reframe: ({ width }) => this.placePointer(width / 2),
    });
    this.pointer = new Surface(canvas('pointer'), {
      draw: (_, context) => this.drawPointer(context),
    });
    this.banner = new Surface(canvas('banner'), {
      draw: ({ width, height }) => calls.web_spinner_draw_banner(width, height),
    });
    new ResizeObserver(() => this.layOut()).observe(element);
    element.onclick = () => calls.web_spinner_spin();
  }

  show(what: number): void {
    if (what & VIEW_SPINNER_DIAL) this.showDial();
    if (what & VIEW_SPINNER_BANNER) {
      if (this.isInFrame) this.isBannerStale = true;
      else this.showBanner();
    }
    if (this.calls.web_spinner_is_spinning()) this.animate();
  }

  showLook(look: number): void {
    this.pointer.canvas.hidden = look !== TSR_SPIN_WHEEL;
  }

  private tick(now: number): boolean {
    this.isInFrame = true;
    this.started ??= now;
    const goesOn = this.calls.web_spinner_tick(now);
    if (this.isBannerStale && (now >= this.bannerDue || !goesOn)) {
      this.bannerDue = now + LEAST_BANNER_SECONDS;
      this.showBanner();
    }
    this.isInFrame = false;
    if (!goesOn) this.started = null;
    return goesOn;
  }

  private showBanner(): void {
    const { canvas } = this.banner;
    const name = this.calls.web_spinner_banner_name() ?? '';
    if (canvas.getAttribute('aria-label') !== name) canvas.setAttribute('aria-label', name);
    this.isBannerStale = false;
    this.redraw(this.banner);
  }

  private redraw(surface: Surface): void {
    if (this.isInFrame) surface.drawNow();
    else surface.invalidate();
  }

  private showDial(): void {
    if (this.turning && this.calls.web_spinner_is_turning()) return;
    this.stopTurning();
    this.redraw(this.face);
  }

  private drawFace(radius: number, context: CanvasRenderingContext2D): void {
    context.translate(radius, radius);
    this.calls.web_spinner_draw_dial(radius);
    this.stopTurning();
    if (this.calls.web_spinner_is_turning()) this.startTurning();
  }

  private startTurning(): void {
    const drawnAt = this.calls.web_spinner_place();
    const seconds = this.calls.web_spinner_duration();
    const transform = Array.from({ length: STEPS + 1 }, (_, step) => {
      const place = this.calls.web_spinner_place_at((seconds * step) / STEPS);
      return `rotate(${drawnAt - place}turn)`;
    });
    const timing = { duration: 1000 * seconds, fill: 'forwards' } as const;
    this.turning = this.face.canvas.animate({ transform }, timing);
    if (this.started !== null) this.turning.currentTime = performance.now() - 1000 * this.started;
  }

  private stopTurning(): void {
    this.turning?.cancel();
    this.turning = null;
  }

  private placePointer(radius: number): void {
    const box = this.calls.web_spinner_pointer_box(radius);
    place(this.pointer.canvas, { ...box, x: box.x + radius, y: box.y + radius }, 1);
    this.pointer.invalidate();
  }

  private drawPointer(context: CanvasRenderingContext2D): void {
    const radius = (this.face.frame?.width ?? 0) / 2;
    const { x, y } = this.calls.web_spinner_pointer_box(radius);
    context.translate(radius - Math.round(x + radius), radius - Math.round(y + radius));
    this.calls.web_spinner_draw_pointer(radius);
  }

  private layOut(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    const zoom = parseFloat(getComputedStyle(this.element).fontSize) / USUAL_TYPE_SIZE;
    const { dial, banner } = this.calls.web_spinner_layout(width / zoom, height / zoom);
    place(find(this.element, '.spinner-dial', HTMLElement), dial, zoom);
    place(this.banner.canvas, banner, zoom);
  }
}
