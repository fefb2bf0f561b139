// The graph of a draw, which the run's worker draws.
import type { Calls } from '#bindings/codes';
import type { Remote } from '../bridge/remote';
import { Surface } from '../widgets/surface';
import { coalesced } from './work';

export class Graph {
  private readonly update = coalesced(() => this.fetch());
  private readonly surface: Surface;
  private picture: ImageBitmap | null = null;
  private isDrawn = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly remote: Remote<Calls>,
  ) {
    this.surface = new Surface(canvas, {
      draw: ({ width, height }, context) =>
        this.picture && context.drawImage(this.picture, 0, 0, width, height),
      reframe: this.update,
    });
    document.addEventListener('visibilitychange', this.update);
  }

  /** After each change in the run. It is blank until there is a code. */
  setDrawn(isDrawn: boolean): void {
    this.isDrawn = isDrawn;
    if (isDrawn) this.update();
    else this.show(null);
  }

  private async fetch(): Promise<void> {
    const { frame } = this.surface;
    if (!frame || !this.isDrawn || document.hidden) return;
    this.show(await this.remote.draw(frame).web_codes_draw_graph(frame.width, frame.height));
  }

  private show(picture: ImageBitmap | null): void {
    this.picture?.close();
    this.picture = picture;
    this.surface.invalidate();
  }
}
