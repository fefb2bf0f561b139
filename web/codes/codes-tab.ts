// Codes: a shape, a method and a count, and the run that they start.
import type { Calls } from '#bindings/codes';
import { VIEW_CODE_RUN_TICK_MS, VIEW_MOST_CODES } from '#bindings/constants';
import { Stopped } from '../bridge/remote';
import { bindActions, find, fromTemplate, setPressed, setText } from '../widgets/dom';
import markup from './codes-tab.html';
import { CountField } from './number-field';
import { Results, type Subject } from './results';
import { ShapeForm } from './shape-form';
import type { Tab, Turns } from './tab';

const subject: Subject = {
  plural: 'codes',
  title: 'Codes That Never Repeat',
  hint: 'Choose the elements and the slots, then press Create.',
  outlets: (calls) => ({ copy: calls.web_codes_copy, export: calls.web_codes_export }),
};

/** A hidden tab's timers may take a minute, so there each answer brings the next tick at once. */
async function rest(since: number): Promise<void> {
  const left = since + VIEW_CODE_RUN_TICK_MS - performance.now();
  if (left > 0 && !document.hidden) await new Promise((resolve) => setTimeout(resolve, left));
}

export class CodesTab implements Tab {
  readonly side = fromTemplate(markup);
  readonly results: Results;
  readonly form: ShapeForm;
  private readonly count: CountField;
  private method = '';
  private order: { method: string; count: number; hasStarted: boolean } | null = null;

  constructor(
    calls: Calls,
    private readonly turns: Turns,
  ) {
    const choices = calls.web_codes_choices();
    this.results = new Results(subject, { back: turns.back, stop: () => this.stop() });
    this.form = new ShapeForm(find(this.side, '.codes-shape', HTMLElement), choices);
    this.count = new CountField(this.side, calls, VIEW_MOST_CODES);
    this.count.field.value = choices.count;
    const choose = (method: string): void => {
      this.method = method;
      for (const button of this.side.querySelectorAll<HTMLButtonElement>('[data-action=method]'))
        setPressed(button, button.value === method);
      setText(
        find(this.side, '#codes-method-note', HTMLElement),
        choices.methodNotes[method] ?? '',
      );
    };
    choose(choices.method);
    bindActions(this.side, { method: (button) => choose(button.value) });
  }

  create(): void {
    const count = this.count.read();
    if (count === null || !this.form.hasItsFiles()) return;
    const order = { method: this.method, count, hasStarted: false };
    this.order = order;
    const { remote } = this.results;
    const { session } = this.form;
    const after = async (wait: Promise<unknown>): Promise<void> => {
      await wait;
      if (this.order !== order) throw new Stopped();
    };
    void this.results.replace(async () => {
      this.turns.toResults();
      await after(session.settled);
      const fields = this.form.fields();
      await remote.give(session.files.given);
      await remote.calls.web_codes_start(order.method, count, ...fields);
      order.hasStarted = true;
      for (
        let since = performance.now();
        await remote.calls.web_codes_tick();
        since = performance.now()
      )
        await after(rest(since));
    });
  }

  stop(): boolean {
    const { order, results } = this;
    if (!order || !results.figures?.isRunning) return false;
    const { calls } = results.remote;
    if (order.hasStarted) void calls.web_codes_stop();
    else {
      this.order = null;
      void results.replace(() => calls.web_codes_start_stopped(order.method, order.count));
    }
    return true;
  }
}
