// The graph of a draw, which the run's worker draws.
import type { Calls } from '#bindings/codes';
import type { Remote } from '../bridge/remote';
import { Surface } from '../widgets/surface';
import { coalesced } from './work';

export class Graph {
  readonly update = coalesced(() => this.fetch());
  private readonly surface: Surface;
  private picture: ImageBitmap | null = null;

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

  private async fetch(): Promise<void> {
    const { frame } = this.surface;
    if (!frame || document.hidden) return;
    const picture = await this.remote.draw(frame).web_codes_draw_graph(frame.width, frame.height);
    this.picture?.close();
    this.picture = picture;
    this.surface.invalidate();
  }
}
