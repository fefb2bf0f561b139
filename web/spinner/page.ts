// The spinner's page: it passes the session's news to its pieces, and the keys to the session.
import {
  VIEW_SPINNER_EVERY_PART,
  VIEW_SPINNER_FOCUS_SPIN,
  VIEW_SPINNER_IN_ENTRIES,
  VIEW_SPINNER_ON_OTHER_CONTROL,
  VIEW_SPINNER_ON_SPIN,
  VIEW_SPINNER_OPTIONS,
  VIEW_SPINNER_RAFFLE,
  VIEW_SPINNER_SHOW_ENTRIES,
  VIEW_SPINNER_SHOW_OUT,
} from '#bindings/constants';
import { type Calls, spinnerModule } from '#bindings/spinner';
import { Engine } from '../bridge/engine';
import type { GivenFile } from '../bridge/files';
import { alert } from '../widgets/dialogs';
import { bindActions, find, fromTemplate, touch } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import type { Page } from '../widgets/page';
import { share } from '../widgets/share';
import { explainStorageFault } from '../widgets/storage-notice';
import { setDisplacedListsAside } from './displaced';
import type { SpinnerEngine } from './engine';
import { EntriesEditor } from './entries';
import { spinnerKeys } from './keys';
import { OptionControls } from './options';
import markup from './page.html';
import { Panel } from './panel';
import { ResultLists } from './results';
import { SavedWheels } from './saved';
import { Stage } from './stage';
import { UndoOffer } from './undo';

class SpinnerPage implements Page {
  readonly element = fromTemplate(markup);
  private readonly spinButton = this.part('[data-action=spin]');
  private readonly calls: Calls;
  private readonly stage: Stage;
  private readonly options: OptionControls;
  private readonly panel: Panel;
  private readonly entries: EntriesEditor;
  private readonly results: ResultLists;
  private readonly undo: UndoOffer;
  private wantsStage = false;

  constructor(private readonly engine: SpinnerEngine) {
    const calls = (this.calls = engine.calls);
    calls.web_spinner_start();
    this.stage = new Stage(calls, this.part('.spinner-stage'));
    this.options = new OptionControls(calls, this.element);
    this.panel = new Panel(calls, this.element, () => this.spinButton.focus());
    this.entries = new EntriesEditor(calls, this.part('[role=tabpanel][data-tab=entries]'));
    this.results = new ResultLists(calls, this.element);
    this.undo = new UndoOffer(calls);
    new SavedWheels(engine, this.element);
    bindActions(this.element, {
      spin: () => calls.web_spinner_spin(),
      'show-all': () => calls.web_spinner_show_all(),
      share: () => this.share(),
    });
    this.followInput();
    engine.listen('spinner', (what) => this.show(what));
    this.show(VIEW_SPINNER_EVERY_PART);
  }

  enter(place: string[]): void {
    this.panel.enter(place);
  }

  leave(): void {
    this.undo.withdraw();
    this.settle();
  }

  settle(): void {
    this.calls.web_spinner_settle();
  }

  takeFocus(): void {
    if (this.panel.coversStage) this.panel.takeFocus();
    else this.spinButton.focus({ focusVisible: false } as FocusOptions);
  }

  shortcuts(): ShortcutGroup[] {
    return [
      spinnerKeys(this.calls, this.panel, this.entries, this.undo, () => this.returnToStage()),
    ];
  }

  async openLink(fragment: string): Promise<void> {
    const before = this.calls.web_spinner_text();
    await this.engine.change(() => this.calls.web_spinner_open_link(fragment));
    const { fault } = this.engine;
    // A list that is set aside only in memory would be lost at the next reload.
    if (fault && this.calls.web_spinner_text() !== before && this.undo.accept())
      await alert(
        'Your List Could Not Be Set Aside',
        `${explainStorageFault(fault)} So the link was not opened.`,
      );
  }

  openFiles(files: GivenFile[]): Promise<void> {
    return this.entries.openFiles(files);
  }

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private followInput(): void {
    const followTouch = (): void => this.calls.web_spinner_set_touch(touch.matches);
    touch.addEventListener('change', followTouch);
    followTouch();
    this.followFocus(null);
    this.element.addEventListener('focusin', ({ target }) => this.followFocus(target));
    this.element.addEventListener('focusout', (event) => this.followFocus(event.relatedTarget));
    // A click leaves the keyboard on Spin, so that Space goes on spinning.
    this.element.addEventListener('mousedown', (event) => {
      const kept = '.spinner-show, [role=tab], .spinner-foot, .spinner-results button';
      if (this.panel.coversStage || !(event.target as Element).closest(kept)) return;
      event.preventDefault();
      this.takeFocus();
    });
    // Clear leaves the focus in the list, where no shortcut is given Ctrl+Z.
    this.entries.element.addEventListener('keydown', (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
      if (isUndo && this.undo.accept()) event.preventDefault();
    });
    document.addEventListener('paste', ({ target, clipboardData }) => {
      if (this.element.hidden || document.querySelector('dialog[open]')) return;
      if (!(target instanceof HTMLTextAreaElement))
        this.entries.paste(clipboardData?.getData('text/plain') ?? '');
    });
  }

  /** With the focus on no control, Space spins too. */
  private followFocus(target: EventTarget | null): void {
    const isOnSpin = !(target instanceof Node) || target === this.spinButton;
    this.calls.web_spinner_follow_focus(
      isOnSpin
        ? VIEW_SPINNER_ON_SPIN
        : this.entries.element.contains(target)
          ? VIEW_SPINNER_IN_ENTRIES
          : VIEW_SPINNER_ON_OTHER_CONTROL,
    );
  }

  private show(what: number): void {
    this.stage.show(what);
    if (what & VIEW_SPINNER_RAFFLE) this.results.show();
    if (what & VIEW_SPINNER_OPTIONS) {
      const options = this.calls.web_spinner_options();
      this.options.show(options);
      this.stage.showLook(options.look);
    }
    this.entries.show(what);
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
  const engine = await Engine.start(spinnerModule, ['wheels']);
  await setDisplacedListsAside(engine);
  return new SpinnerPage(engine);
}
