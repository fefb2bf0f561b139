// Shows a run of codes or of UUIDs. Each run gets a new worker, since one never gives memory back.
import { type Calls, codesModule } from '#bindings/codes';
import type { Promised } from '../bridge/module';
import { Remote } from '../bridge/remote';
import { bindActions, find, fromTemplate, setEnabled, setText } from '../widgets/dom';
import { showMenu } from '../widgets/menu';
import { announce } from '../widgets/notes';
import { CodeList } from './code-list';
import { Graph } from './graph';
import { type OutletCalls, Outlets } from './outlets';
import markup from './results.html';
import type { Figures } from './types';
import { explainFailure } from './work';

const FORMATS = { csv: 'CSV for Spreadsheets', txt: 'Plain Text', json: 'JSON' };

export interface Subject {
  /** As in "List of codes". */
  plural: string;
  /** What is shown before the first run. */
  title: string;
  hint: string;
  outlets(calls: Promised<Calls>): OutletCalls;
}

export class Results {
  readonly element = fromTemplate(markup);
  readonly remote = new Remote(codesModule);
  /** Null before the first run. */
  figures: Figures | null = null;
  private readonly list: CodeList;
  private readonly graph = new Graph(find(this.element, 'canvas', HTMLCanvasElement), this.remote);
  private readonly outlets: Outlets;
  private readonly canStop: boolean;

  constructor(subject: Subject, actions: { back: () => void; stop?: () => void }) {
    this.canStop = !!actions.stop;
    const { calls } = this.remote;
    setText(this.part('.codes-empty h2'), subject.title);
    setText(this.part('.codes-empty p'), subject.hint);
    this.list = new CodeList(this.part('[role=listbox]'), calls.web_codes_rows);
    this.list.element.setAttribute('aria-label', `List of ${subject.plural}`);
    this.list.onSelected = () => this.showOutlets();
    this.outlets = new Outlets(this.remote, subject.outlets(calls), () => this.showOutlets());
    this.remote.receive('figures', (figures: Figures) => this.show(figures));
    bindActions(this.element, {
      ...actions,
      copy: () => this.copy(),
      export: (button) => this.chooseFormat(button),
    });
  }

  /** Whether work is under way, which leaving the page would cut off. */
  get isBusy(): boolean {
    return !!this.figures?.isRunning || this.outlets.busy !== null;
  }

  /** Drops the last run once it has been let out, and does `work` with a new worker. */
  async replace(work: () => Promise<void>): Promise<void> {
    if (this.outlets.busy) await this.outlets.busy;
    this.remote.stop();
    // The last run's layout stays until the worker answers, or the page would flicker.
    const last = this.figures?.tally;
    const zeros = {
      fraction: 0,
      unique: '0',
      duplicates: '0',
      expected: last?.expected ? '0' : null,
    };
    const tally = last && { ...last, ...zeros };
    this.show({ status: '', hasFailed: false, isRunning: true, count: 0, tally });
    try {
      await work();
    } catch (error) {
      const status = explainFailure(error);
      this.remote.stop();
      this.show({ status, hasFailed: true, isRunning: false, count: 0 });
      announce(status);
    }
  }

  show(figures: Figures): void {
    const { status, hasFailed, isRunning, count, tally } = figures;
    const hadFocus = this.element.contains(document.activeElement);
    const hasEnded = this.figures?.isRunning && !isRunning;
    const isBare = !isRunning && count === 0;
    this.figures = figures;
    this.part('.codes-empty').hidden = true;
    this.part('.codes-run').hidden = false;
    this.part('.codes-run').classList.toggle('codes-bare', isBare);
    setText(this.part('.codes-status'), status);
    this.part('.codes-status').classList.toggle('fault', hasFailed);
    this.part('[data-action=stop]').hidden = !isRunning || !this.canStop;
    this.part('.codes-outlets').hidden = !this.isReady;
    this.part('.codes-tiles').hidden = !tally || isBare;
    this.part('.codes-graph').hidden = !tally?.hasGraph;
    this.part('.codes-list').hidden = isBare;
    for (const name of ['unique', 'duplicates', 'expected'] as const) {
      setText(this.part(`[data-figure=${name}]`), tally?.[name] ?? null);
      this.part(`p:has([data-figure=${name}])`).hidden = !tally?.[name];
    }
    const progress = find(this.element, 'progress', HTMLProgressElement);
    progress.hidden = !isRunning;
    progress.value = tally?.fraction ?? 0;
    this.list.setCount(count);
    this.graph.setDrawn(count > 0);
    if (hadFocus && (hasEnded || !document.activeElement?.getClientRects().length))
      this.takeFocus();
  }

  takeFocus(): void {
    const other = this.figures?.isRunning && this.canStop ? '[data-action=stop]' : '.codes-status';
    (this.isReady ? this.list.element : this.part(other)).focus({ preventScroll: true });
  }

  /** Each is false if there is nothing to do. */
  copy(): boolean {
    if (this.isReady) this.outlets.copy(this.list.selection.ranges);
    return this.isReady;
  }

  export(suffix: string): boolean {
    if (this.isReady) this.outlets.export(suffix);
    return this.isReady;
  }

  deselect(): boolean {
    return this.list.deselect();
  }

  private get isReady(): boolean {
    return !!this.figures && !this.figures.isRunning && this.figures.count > 0;
  }

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private showOutlets(): void {
    const copy = this.part('[data-action=copy]');
    setText(copy, this.list.selection.ranges.length > 0 ? 'Copy Selected' : 'Copy');
    setEnabled(copy, !this.outlets.busy);
    setEnabled(this.part('[data-action=export]'), !this.outlets.busy);
  }

  private chooseFormat(opener: HTMLElement): void {
    const items = Object.entries(FORMATS).map(([suffix, label]) => ({
      label,
      choose: () => this.export(suffix),
    }));
    showMenu(opener, 'Export', [items]);
  }
}
