// Throws the dice: on the spot, or in a worker if that may take long.
import { VIEW_THROW_PATIENCE_MS } from '#bindings/constants';
import { type Calls, diceModule } from '#bindings/dice';
import type { Engine } from '../bridge/engine';
import { Remote, Stopped } from '../bridge/remote';
import { offerStop } from '../widgets/dialogs';
import { make } from '../widgets/dom';

const PARCEL = 'throw';

export class Thrower {
  private readonly remote = new Remote(diceModule);

  constructor(private readonly engine: Engine<Calls>) {
    this.remote.receive('throw', (bytes: Uint8Array) => engine.give([{ path: PARCEL, bytes }]));
  }

  async throw(): Promise<void> {
    const { calls } = this.engine;
    if (!calls.web_dice_begin_throw(performance.now() / 1000)) return;
    const bar = make('progress', { 'aria-label': 'Progress' });
    const question = calls.web_dice_throw_question();
    const endOffer = offerStop(question, bar, VIEW_THROW_PATIENCE_MS, () => this.stop());
    try {
      const thrown = this.remote.calls.web_dice_long_throw(calls.web_dice_text(false));
      // The offer goes before any alert comes, or the focus could not return to the table.
      const fault = await thrown.finally(endOffer);
      if (fault) calls.web_dice_give_up_throw(fault);
      else calls.web_dice_finish_throw(PARCEL, performance.now() / 1000);
    } catch (error) {
      if (!(error instanceof Stopped)) this.stop((error as Error).message);
    } finally {
      this.engine.give([]);
    }
  }

  /** Other dice have no use for a throw that is on its way. */
  followScene(): void {
    if (this.remote.isBusy) this.remote.stop();
  }

  stop(reason: string | null = null): void {
    this.remote.stop();
    this.engine.calls.web_dice_give_up_throw(reason);
  }
}
