import { VIEW_IMPORT_SECONDS_BEFORE_PROGRESS } from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import { offerStop } from '../../widgets/dialogs';
import { make, setText } from '../../widgets/dom';

/** The dialog of an import that is taking a while. */
export class ProgressDialog {
  readonly close: () => void;
  private readonly bar = make('progress');
  private readonly text = make('span');

  constructor(
    private readonly calls: Calls,
    stop: () => void,
  ) {
    this.show(0, 0);
    const content = make('label', { class: 'field' }, this.text, this.bar);
    const patienceMs = VIEW_IMPORT_SECONDS_BEFORE_PROGRESS * 1000;
    this.close = offerStop(calls.web_levels_import_question(), content, patienceMs, stop);
  }

  /** Reading My Levels afterwards reports too, and must not send the bar back. */
  show(done: number, total: number): void {
    const { fraction, text } = this.calls.web_levels_import_progress(done, total);
    if (fraction < this.bar.position) return;
    setText(this.text, text);
    if (fraction >= 0) this.bar.value = fraction;
  }
}
