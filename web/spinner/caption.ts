// What a show says round the dial: the wheel's title, how many are left, and who has won.
import type { Calls } from '#bindings/spinner';
import { make } from '../widgets/dom';
import { Surface } from '../widgets/surface';

function showAs(surface: Surface, name: string | null): void {
  surface.canvas.setAttribute('aria-label', name ?? '');
  surface.canvas.setAttribute('aria-hidden', String(!name));
  surface.invalidate();
}

export class Caption {
  readonly heading: Surface;
  readonly winners: Surface;
  private isShown = false;

  constructor(
    private readonly calls: Calls,
    private readonly id: number,
  ) {
    const canvas = (name: string) => make('canvas', { class: name, role: 'img', hidden: '' });
    this.heading = new Surface(canvas('spinner-heading'), {
      draw: ({ width, height }) => calls.web_stage_draw_heading(id, width, height),
    });
    this.winners = new Surface(canvas('spinner-winners'), {
      draw: ({ width, height }) => calls.web_stage_draw_winners(id, width, height),
    });
  }

  setShown(isShown: boolean): void {
    this.isShown = isShown;
    this.heading.canvas.hidden = this.winners.canvas.hidden = !isShown;
    this.show();
  }

  show(): void {
    if (!this.isShown) return;
    showAs(this.heading, this.calls.web_stage_heading_name(this.id));
    showAs(this.winners, this.calls.web_stage_winners_name(this.id));
  }
}
