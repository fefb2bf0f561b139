// The spinner's page: it passes the session's news to its pieces, and the keys to the session.
import {
  VIEW_SPINNER_EVERY_PART,
  VIEW_SPINNER_FOCUS_SPIN,
  VIEW_SPINNER_OPTIONS,
  VIEW_SPINNER_RAFFLE,
  VIEW_SPINNER_SHOW_ENTRIES,
  VIEW_SPINNER_SHOW_OUT,
} from '#bindings/constants';
import { type Calls, spinnerModule } from '#bindings/spinner';
import { Engine } from '../bridge/engine';
import type { GivenFile } from '../bridge/files';
import { alert } from '../widgets/dialogs';
import { bindActions, find, fromTemplate } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import { note } from '../widgets/notes';
import type { Page } from '../widgets/page';
import { go } from '../widgets/place';
import { share } from '../widgets/share';
import { explainStorageFault } from '../widgets/storage-notice';
import { Changes } from './changes';
import { Covers } from './covers';
import { setDisplacedListsAside } from './displaced';
import type { SpinnerEngine } from './engine';
import { followInput } from './input';
import { spinnerKeys } from './keys';
import { EntriesEditor } from './list/entries';
import { More } from './more';
import { OptionControls } from './options';
import markup from './page.html';
import { Panel } from './panel';
import { ResultLists } from './results';
import { SavedWheels } from './saved';
import { SealedScreen } from './sealed/screen';
import { Spinning } from './spinning';
import { TeamsScreen } from './teams/screen';
import { UndoOffer } from './undo';

class SpinnerPage implements Page {
  readonly element = fromTemplate(markup);
  private readonly spinButton = this.part('[data-action=spin]');
  private readonly calls: Calls;
  private readonly changes: Changes;
  private readonly spinning: Spinning;
  private readonly options: OptionControls;
  private readonly panel: Panel;
  private readonly entries: EntriesEditor;
  private readonly results: ResultLists;
  private readonly undo: UndoOffer;
  private readonly sealed: SealedScreen;
  private readonly covers: Covers;
  private readonly more: More;
  private isFirstVisit = true;
  private wantsStage = false;

  constructor(private readonly engine: SpinnerEngine) {
    const calls = (this.calls = engine.calls);
    const changes = (this.changes = new Changes(engine));
    const spinning = (this.spinning = new Spinning(calls, changes, this.part('.spinner-stage')));
    this.entries = new EntriesEditor(calls, (file) => this.sealed.takeFile(file));
    this.part('[role=tablist]').after(this.entries.element);
    this.options = new OptionControls(calls, changes, this.element);
    this.panel = new Panel(calls, this.element, () => this.spinButton.focus());
    this.results = new ResultLists(calls, changes, this.element);
    this.undo = new UndoOffer(calls, changes);
    new SavedWheels(engine, changes, this.element);
    this.sealed = new SealedScreen(engine);
    this.covers = new Covers(this.element, { teams: new TeamsScreen(engine), sealed: this.sealed });
    this.more = new More(calls, changes, this.element, {
      spinning,
      options: this.options,
      sealed: this.sealed,
    });
    bindActions(this.element, {
      spin: () => spinning.spin(),
      'show-all': () => changes.toTurns(calls.web_spinner_show_all),
      share: () => this.share(),
    });
    const { covers, panel, entries, undo } = this;
    followInput(calls, this, { covers, panel, entries, undo });
    engine.listen('spinner', (what) => this.show(what));
    this.show(VIEW_SPINNER_EVERY_PART);
    engine.onNews = () => void this.refresh();
    document.addEventListener('visibilitychange', () => document.hidden || void this.refresh());
    addEventListener('focus', () => void this.refresh());
  }

  /** Takes in what other tabs have done, and a new day. */
  async refresh(): Promise<void> {
    await this.changes.toTurns(this.calls.web_spinner_refresh);
    this.covers.refresh();
  }

  async enter(place: string[]): Promise<void> {
    const resumes = this.isFirstVisit && place.length === 0 && this.sealed.isUnderWay();
    this.isFirstVisit = false;
    if (resumes) return go(['spinner', 'sealed']);
    const before = this.covers.shown;
    if (this.covers.has(place)) this.rest();
    else this.panel.enter(place);
    await this.covers.enter(place);
    if (this.covers.shown !== before && !document.querySelector('dialog[open]')) this.takeFocus();
    // Who is absent may still be on its way to the disk.
    if (this.covers.shown && this.covers.shown !== before) void this.refresh();
  }

  leave(): void {
    this.covers.close();
    this.rest();
  }

  settle(): void {
    this.covers.shown?.settle?.();
    this.spinning.settle();
  }

  takeFocus(): void {
    if (this.covers.shown) this.covers.shown.takeFocus();
    else if (this.panel.coversStage) this.panel.takeFocus();
    else this.spinButton.focus({ focusVisible: false } as FocusOptions);
  }

  shortcuts(): ShortcutGroup[] {
    if (this.covers.shown) return this.covers.shortcuts();
    const { spinning, panel, entries, undo } = this;
    return [
      spinnerKeys(this.calls, this.changes, { spinning, panel, entries, undo }, () =>
        this.returnToStage(),
      ),
      this.more.shortcuts(),
    ];
  }

  async openLink(fragment: string): Promise<void> {
    if (fragment.startsWith('receipt=')) return this.sealed.openLink(fragment);
    const before = this.calls.web_spinner_text();
    await this.changes.toWheels(() => this.calls.web_spinner_open_link(fragment));
    const { fault } = this.engine;
    // A list that is set aside only in memory would be lost at the next reload.
    if (!fault || this.calls.web_spinner_text() === before) return;
    if (!this.calls.web_spinner_undo_offer()) return;
    await this.changes.toWheels(this.calls.web_spinner_undo);
    await alert(
      'Your List Could Not Be Set Aside',
      `${explainStorageFault(fault)} So the link was not opened.`,
    );
  }

  async openFiles(files: GivenFile[]): Promise<void> {
    if (!this.covers.shown) await this.entries.openFiles(files);
    else if (files[0] && !(await this.sealed.takeFile(files[0])))
      note('Go back to the wheel to open a list');
  }

  /** The wheel is going out of sight. */
  private rest(): void {
    this.undo.withdraw();
    this.spinning.settle();
  }

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private show(what: number): void {
    this.spinning.show(what);
    if (what & VIEW_SPINNER_RAFFLE) this.results.show();
    if (what & VIEW_SPINNER_OPTIONS) this.options.show(this.calls.web_spinner_options());
    this.entries.show(what);
    if (this.covers.shown) return;
    if (what & VIEW_SPINNER_FOCUS_SPIN) this.askForStage();
    if (what & (VIEW_SPINNER_SHOW_ENTRIES | VIEW_SPINNER_SHOW_OUT)) {
      this.wantsStage = false;
      this.panel.open(what & VIEW_SPINNER_SHOW_OUT ? 'out' : 'entries');
    }
    this.undo.show(what);
  }

  /** Going back takes time, so it waits in case the session asks for the panel after all. */
  private askForStage(): void {
    if (!this.panel.coversStage) return this.takeFocus();
    this.wantsStage = true;
    queueMicrotask(() => this.wantsStage && this.returnToStage());
  }

  private returnToStage(): void {
    this.panel.uncoverStage();
    this.takeFocus();
  }

  private async share(): Promise<void> {
    const fragment = this.calls.web_spinner_link();
    if (fragment) await share('Share This Wheel', fragment);
  }
}

export async function createPage(): Promise<Page> {
  const engine = await Engine.start(spinnerModule, ['wheels', 'raffles']);
  await setDisplacedListsAside(engine);
  await engine.change(engine.calls.web_spinner_start);
  const page = new SpinnerPage(engine);
  await page.refresh();
  return page;
}
