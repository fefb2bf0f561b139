// A winner's confetti. Its canvas is hidden between times, so that it costs a spin nothing.
import { VIEW_CONFETTI_MS } from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import { make } from '../widgets/dom';
import { animation, Surface } from '../widgets/surface';

/** Making the canvas takes a slow device several frames, so the winner is shown first. */
const DELAY_MS = 150;

export class Confetti {
  readonly canvas = make('canvas', {
    class: 'spinner-confetti fill',
    'aria-hidden': 'true',
    hidden: '',
  });
  private readonly surface: Surface;
  private readonly animate = animation(() => this.tick());
  private celebrations = 0;
  /** In milliseconds. */
  private started = 0;
  private timer = 0;

  /** It bursts from behind the dial. */
  constructor(
    private readonly calls: Calls,
    private readonly id: number,
    dial: HTMLElement,
  ) {
    this.surface = new Surface(this.canvas, {
      draw: ({ width, height }) => {
        const { offsetLeft: x, offsetTop: y, offsetWidth: side } = dial;
        const seconds = (performance.now() - this.started) / 1000;
        calls.web_stage_draw_confetti(id, x, y, side, width, height, seconds);
      },
    });
  }

  /** Starts it if the stage has a new winner to celebrate. */
  follow(): void {
    const celebrations = this.calls.web_stage_celebrations(this.id);
    const isDue = celebrations > this.celebrations;
    this.celebrations = celebrations;
    if (!isDue) return;
    this.stop();
    this.timer = window.setTimeout(() => this.start(), DELAY_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    if (!this.canvas.hidden) this.canvas.hidden = true;
  }

  private start(): void {
    this.started = performance.now();
    this.canvas.hidden = false;
    this.animate();
  }

  private tick(): boolean {
    if (performance.now() - this.started >= VIEW_CONFETTI_MS) this.stop();
    else this.surface.drawNow();
    return !this.canvas.hidden;
  }
}
