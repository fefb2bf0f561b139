// The teams' cards: a picture of the part that is scrolled to, and a list for screen readers.
import type { Calls } from '#bindings/spinner';
import { find, make } from '../../widgets/dom';
import { Surface } from '../../widgets/surface';

export class TeamCards {
  private readonly surface: Surface;
  private isLaidOut = false;

  constructor(
    calls: Calls,
    readonly element: HTMLElement,
  ) {
    const extent = find(element, '.teams-extent', HTMLElement);
    this.surface = new Surface(find(element, 'canvas', HTMLCanvasElement), {
      reframe: () => (this.isLaidOut = false),
      draw: ({ width, height }) => {
        if (!this.isLaidOut) {
          // The frame's height is rounded, and a fraction too much would bring a scroll bar.
          const whole = calls.web_teams_lay_out(width, height);
          extent.style.height = whole > height ? `${whole}px` : '';
          this.isLaidOut = true;
        }
        calls.web_teams_draw(element.scrollTop, height);
      },
    });
    element.addEventListener('scroll', () => this.surface.drawNow());
  }

  show(reading: string): void {
    const rows = reading.split('\n').map((line) => make('li', {}, line));
    find(this.element, 'ul', HTMLElement).replaceChildren(...rows);
    this.element.scrollTop = 0;
    this.isLaidOut = false;
    this.surface.invalidate();
  }

  /** Being taken out of the document has scrolled it to the top. */
  redraw(): void {
    this.surface.invalidate();
  }

  turnPage(direction: number): void {
    this.element.scrollBy(0, 0.9 * direction * this.element.clientHeight);
  }
}
