// Starts spins, one at a time or in a run, and offers a new round once all have had a turn.
import {
  VIEW_SPINNER_AWAIT_NEXT,
  VIEW_SPINNER_BANNER,
  VIEW_SPINNER_DIAL,
  VIEW_SPINNER_NEXT_MS,
  VIEW_SPINNER_OFFER_ROUND,
  WEB_STAGE_SPINNER,
} from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import { ask } from '../widgets/dialogs';
import type { Changes } from './changes';
import { Stage } from './stage';

export class Spinning {
  private readonly stage: Stage;
  private next = 0;
  private isAsking = false;

  constructor(
    private readonly calls: Calls,
    private readonly changes: Changes,
    element: HTMLElement,
  ) {
    this.stage = new Stage(calls, element, {
      id: WEB_STAGE_SPINNER,
      tick: calls.web_spinner_tick,
      press: () => this.spin(),
    });
  }

  show(what: number): void {
    this.stage.show(what);
    if (what & VIEW_SPINNER_OFFER_ROUND) void this.offerRound();
    if (what & VIEW_SPINNER_AWAIT_NEXT) {
      clearTimeout(this.next);
      const spinNext = (): unknown => this.start(this.calls.web_spinner_spin_next);
      this.next = setTimeout(spinNext, VIEW_SPINNER_NEXT_MS);
    }
  }

  spin(): Promise<void> {
    return this.start(this.calls.web_spinner_spin);
  }

  /** Gives what is wrong with the count, if anything. */
  drawSeveral(count: string): Promise<string | null> {
    return this.start(() => this.calls.web_spinner_draw_several(count));
  }

  /** Ends a run. False if there is none. */
  stop(): boolean {
    clearTimeout(this.next);
    return this.changes.toEnd(this.calls.web_spinner_stop);
  }

  /** Ends a run, and lands the spin at once. */
  settle(): void {
    this.stop();
    this.changes.toEnd(this.calls.web_spinner_settle);
  }

  /** The wheel sets off while its win is still on the way to the disk. */
  private start<Result>(work: () => Result): Promise<Result> {
    return this.changes.toTurns(() => {
      const result = work();
      if (this.calls.web_stage_is_spinning(WEB_STAGE_SPINNER))
        this.stage.show(VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER);
      return result;
    });
  }

  private async offerRound(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    const answer = await ask(this.calls.web_spinner_round_question());
    this.isAsking = false;
    if (answer === 'round') await this.changes.toTurns(this.calls.web_spinner_put_all_back);
  }
}
