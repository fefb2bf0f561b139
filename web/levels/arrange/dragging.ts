// A level on its way to a place, to one of the pages' arrows or to My Levels.
import { VIEW_ARRANGER_TICK_MS } from '#bindings/constants';
import type { CardView } from '../grid/card';
import type { Movement, Point } from '../grid/gestures';
import type { Grid } from '../grid/grid';
import type { Inputs } from '../inputs';

interface Target {
  element: HTMLElement;
  /** -1 or 1 for an arrow. */
  way?: number;
  drop: () => unknown;
}

export class Drag implements Movement {
  private readonly ghost: HTMLElement;
  private target: Target | null = null;
  private timer = 0;

  constructor(
    private readonly inputs: Inputs,
    private readonly grids: { pages: Grid; mine: Grid },
    private readonly card: CardView,
    private readonly level: string,
    private readonly from: Point,
  ) {
    const { left, top } = card.element.getBoundingClientRect();
    this.ghost = card.copy();
    this.ghost.classList.add('levels-ghost');
    this.ghost.style.setProperty('inset', `${top}px auto auto ${left}px`);
    card.element.closest('.levels-grid')?.append(this.ghost);
    card.element.classList.add('levels-lifted');
  }

  move(to: Point): void {
    this.ghost.style.setProperty('translate', `${to.x - this.from.x}px ${to.y - this.from.y}px`);
    this.aimAt(this.targetAt(to));
  }

  end(at: Point | null): void {
    const target = at && this.targetAt(at);
    this.aimAt(null);
    this.ghost.remove();
    this.card.element.classList.remove('levels-lifted');
    if (target) this.inputs.change(target.drop);
  }

  private targetAt({ x, y }: Point): Target | null {
    const { calls } = this.inputs.engine;
    const { pages, mine } = this.grids;
    const under = document.elementFromPoint(x, y);
    // An arrow that has turned to the last page still takes the level.
    if (this.target?.element.contains(under)) return this.target;
    const card = pages.cardAt(under);
    if (card) {
      const drop = (): boolean =>
        calls.web_levels_drop_on_card(this.level, pages.cards.indexOf(card));
      return { element: card.element, drop };
    }
    const way = [-1, 1].find((each) => pages.canTurn(each) && pages.arrow(each).contains(under));
    if (way) {
      const drop = (): boolean => calls.web_levels_drop_on_arrow(this.level, way);
      return { element: pages.arrow(way), way, drop };
    }
    return mine.element.contains(under)
      ? { element: mine.element, drop: () => calls.web_levels_move(this.level, 0, 0) }
      : null;
  }

  private aimAt(target: Target | null): void {
    if (target === this.target) return;
    const { calls } = this.inputs.engine;
    this.target?.element.classList.remove('levels-target');
    target?.element.classList.add('levels-target');
    this.target = target;
    clearInterval(this.timer);
    calls.web_levels_leave_arrow();
    if (!target?.way) return;
    calls.web_levels_reach_arrow(target.way, performance.now() / 1000);
    this.timer = setInterval(() => {
      if (!calls.web_levels_tick_arrow(performance.now() / 1000)) clearInterval(this.timer);
      this.card.element.classList.toggle('levels-lifted', this.card.level === this.level);
    }, VIEW_ARRANGER_TICK_MS);
  }
}
