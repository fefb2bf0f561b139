// What the room watches: the dial and its banner and, in full screen, its caption.
import { VIEW_SPINNER_BANNER, VIEW_SPINNER_CAPTION, VIEW_SPINNER_DIAL } from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import type { Box } from '../bridge/types';
import { make } from '../widgets/dom';
import { fullScreen, isFullScreen } from '../widgets/fullscreen';
import { animation, Surface } from '../widgets/surface';
import { Caption } from './caption';
import { Confetti } from './confetti';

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

/** A session that has a ViewStage. */
export interface Performer {
  /** What its glue gives to web_lend_stage(). */
  id: number;
  /** Called at each frame from the start of a spin, until it gives false. */
  tick(now: number): boolean;
  /** The stage was clicked or tapped. */
  press(): unknown;
}

export class Stage {
  private readonly dial = make('div', {
    class: 'spinner-dial',
    role: 'img',
    'aria-label': 'Wheel of entries',
  });
  private readonly id: number;
  private readonly face: Surface;
  private readonly pointer: Surface;
  private readonly banner: Surface;
  private readonly caption: Caption;
  private readonly confetti: Confetti;
  /** Of the face's picture. The compositor runs it, whatever keeps the page busy. */
  private turning: Animation | null = null;
  /** When the running spin had its first frame, in seconds. */
  private started: number | null = null;
  private readonly animate = animation((now) => this.tick(now));
  private isInFrame = false;
  private isBannerStale = false;
  private bannerDue = 0;

  /** Fills an empty `.spinner-stage`, which the style sheet must give a size. */
  constructor(
    private readonly calls: Calls,
    private readonly element: HTMLElement,
    private readonly performer: Performer,
  ) {
    this.id = performer.id;
    this.face = new Surface(make('canvas', { class: 'spinner-face fill' }), {
      draw: ({ width }, context) => this.drawFace(width / 2, context),
      reframe: ({ width }) => this.placePointer(width / 2),
    });
    this.pointer = new Surface(make('canvas', { class: 'spinner-pointer' }), {
      draw: (_, context) => this.drawPointer(context),
    });
    this.banner = new Surface(make('canvas', { class: 'spinner-banner', role: 'img' }), {
      draw: ({ width, height }) => calls.web_stage_draw_banner(this.id, width, height),
    });
    this.dial.append(this.face.canvas, this.pointer.canvas);
    const { heading, winners } = (this.caption = new Caption(calls, this.id));
    this.confetti = new Confetti(calls, this.id, this.dial);
    element.append(
      this.confetti.canvas,
      heading.canvas,
      this.dial,
      this.banner.canvas,
      winners.canvas,
    );
    fullScreen.addEventListener('change', () => this.layOut());
    new ResizeObserver(() => this.layOut()).observe(element);
    element.onclick = () => performer.press();
  }

  /** Follows VIEW_SPINNER_DIAL, _BANNER and _CAPTION, and any spin that has started. */
  show(what: number): void {
    if (what & VIEW_SPINNER_DIAL) this.showDial();
    if (what & VIEW_SPINNER_BANNER) {
      if (this.isInFrame) this.isBannerStale = true;
      else this.showBanner();
    }
    if (what & VIEW_SPINNER_CAPTION) this.caption.show();
    if (!this.calls.web_stage_is_spinning(this.id)) return this.confetti.follow();
    this.confetti.stop();
    this.animate();
  }

  private tick(now: number): boolean {
    this.isInFrame = true;
    this.started ??= now;
    const goesOn = this.performer.tick(now);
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
    const name = this.calls.web_stage_banner_name(this.id) ?? '';
    if (canvas.getAttribute('aria-label') !== name) canvas.setAttribute('aria-label', name);
    this.isBannerStale = false;
    this.redraw(this.banner);
  }

  private redraw(surface: Surface): void {
    if (this.isInFrame) surface.drawNow();
    else surface.invalidate();
  }

  private showDial(): void {
    if (this.turning && this.calls.web_stage_is_turning(this.id)) return;
    this.stopTurning();
    this.pointer.canvas.hidden = !this.calls.web_stage_has_pointer(this.id);
    this.redraw(this.face);
  }

  private drawFace(radius: number, context: CanvasRenderingContext2D): void {
    context.translate(radius, radius);
    this.calls.web_stage_draw_dial(this.id, radius);
    this.stopTurning();
    if (this.calls.web_stage_is_turning(this.id)) this.startTurning();
  }

  private startTurning(): void {
    const drawnAt = this.calls.web_stage_place(this.id);
    const seconds = this.calls.web_stage_duration(this.id);
    const transform = Array.from({ length: STEPS + 1 }, (_, step) => {
      const place = this.calls.web_stage_place_at(this.id, (seconds * step) / STEPS);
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
    const box = this.calls.web_stage_pointer_box(radius);
    place(this.pointer.canvas, { ...box, x: box.x + radius, y: box.y + radius }, 1);
    this.pointer.invalidate();
  }

  private drawPointer(context: CanvasRenderingContext2D): void {
    const radius = (this.face.frame?.width ?? 0) / 2;
    const { x, y } = this.calls.web_stage_pointer_box(radius);
    context.translate(radius - Math.round(x + radius), radius - Math.round(y + radius));
    this.calls.web_stage_draw_pointer(radius);
  }

  private layOut(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    const isShow = isFullScreen() && this.calls.web_stage_has_caption(this.id);
    const zoom = isShow ? 1 : parseFloat(getComputedStyle(this.element).fontSize) / USUAL_TYPE_SIZE;
    const { dial, banner, heading, winners } = this.calls.web_stage_layout(
      width / zoom,
      height / zoom,
      isShow,
    );
    place(this.caption.heading.canvas, heading, zoom);
    place(this.caption.winners.canvas, winners, zoom);
    this.caption.setShown(isShow);
    place(this.dial, dial, zoom);
    place(this.banner.canvas, banner, zoom);
  }
}
