// The three steps of a sealed raffle, and the verdict on a receipt.
import {
  VIEW_SPINNER_AWAIT_NEXT,
  VIEW_SPINNER_NEXT_MS,
  VIEW_SPINNER_RAFFLE,
  WEB_STAGE_SEALED,
} from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import type { GivenFile } from '../../bridge/files';
import { ask } from '../../widgets/dialogs';
import { bindActions, find, fromTemplate, setText } from '../../widgets/dom';
import type { ShortcutGroup } from '../../widgets/keys';
import { note } from '../../widgets/notes';
import { currentPlace, goBack } from '../../widgets/place';
import { share } from '../../widgets/share';
import { explainStorageFault } from '../../widgets/storage-notice';
import { copyText, download } from '../../widgets/transfer';
import { backToWheel } from '../covers';
import type { SpinnerEngine } from '../engine';
import { Stage } from '../stage';
import { firstFocus, showPage, showUnstored } from './display';
import { Lists } from './lists';
import markup from './steps.html';

/** About 5,000 entries. Checking more holds up the page for long enough to notice. */
const SLOW_BYTES = 200_000;

function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function back(): void {
  if (currentPlace()[2] === 'earlier') goBack(['spinner', 'sealed']);
  else backToWheel();
}

export class Steps {
  private readonly root = fromTemplate(markup);
  private readonly count = find(this.root, '[name=count]', HTMLInputElement);
  private readonly once = find(this.root, '[name=once]', HTMLInputElement);
  private readonly numbers = find(this.root, 'textarea', HTMLTextAreaElement);
  private readonly shownSeal = find(this.root, '[name=seal]', HTMLInputElement);
  private readonly calls: Calls;
  private readonly stage: Stage;
  private readonly lists: Lists;
  private isOpen = false;
  private isHosting = false;
  /** Why the host's seal or result is only in memory. */
  private unstored: Error | null = null;
  private changes = 0;
  private news = 0;

  constructor(
    private readonly engine: SpinnerEngine,
    parent: HTMLElement,
    chooseReceipt: () => void,
  ) {
    const calls = (this.calls = engine.calls);
    calls.web_sealed_start();
    this.stage = new Stage(calls, find(this.root, '.spinner-stage', HTMLElement), {
      id: WEB_STAGE_SEALED,
      tick: calls.web_sealed_tick,
      press: () => this.spin(),
    });
    this.lists = new Lists(calls, this.root);
    bindActions(this.root, {
      back,
      check: chooseReceipt,
      copy: () => this.copySeal(),
      discard: () => this.discard(),
      'ask-numbers': () => this.change(calls.web_sealed_ask_numbers),
      'show-seal': () => this.change(calls.web_sealed_show_seal),
      'start-over': () => this.change(calls.web_sealed_start_over),
      'store-again': () => this.host(),
      spin: () => this.spin(),
      'show-all': () => this.showAll(),
      save: () => this.save(),
      share: () => this.share(),
    });
    this.root.onsubmit = (event) => {
      event.preventDefault();
      void this.goOn();
    };
    this.shownSeal.oninput = () => calls.web_sealed_compare(this.shownSeal.value);
    engine.listen('sealed', (what) => this.show(what));
    this.root.hidden = true;
    parent.append(this.root);
  }

  async host(): Promise<void> {
    this.isOpen = this.isHosting = true;
    await this.change(this.calls.web_sealed_enter);
  }

  checkFile(file: GivenFile): Promise<void> {
    const work = (): void => {
      this.engine.give([file]);
      this.calls.web_sealed_check_file(file.path);
    };
    if (file.bytes.length < SLOW_BYTES) return this.check(work);
    const withdraw = note('Checking the receipt…');
    return this.check(work, afterPaint()).finally(withdraw);
  }

  checkLink(fragment: string): Promise<void> {
    return this.check(() => this.calls.web_sealed_check_link(fragment));
  }

  checkEarlier(id: string): Promise<void> {
    return this.check(() => this.calls.web_sealed_check_earlier(id));
  }

  leave(): void {
    this.isOpen = false;
    this.root.hidden = true;
    void this.engine.change(this.calls.web_sealed_leave);
  }

  refresh(): void {
    this.calls.web_sealed_refresh();
  }

  takeFocus(): void {
    if (!document.querySelector('dialog[open]')) firstFocus(this.root)?.focus();
  }

  shortcuts(): ShortcutGroup[] {
    const goOn = ({ repeat }: KeyboardEvent): unknown => repeat || this.goOn();
    const shortcuts = [
      { keys: ['Ctrl+Enter'], does: 'Seal, go on, or draw', run: goOn },
      { keys: ['Space'], does: 'Spin for the next winner', run: () => this.spin() },
      { keys: ['A'], does: 'Show all the winners', run: () => this.showAll() },
      { keys: ['Ctrl+S'], does: 'Save the receipt', run: () => this.save() },
      { keys: ['Escape'], run: back },
    ];
    return [{ title: 'Sealed Raffle', shortcuts }];
  }

  /** Nothing of the raffle is shown while there is one. */
  private get fault(): Error | null {
    return this.isHosting ? this.unstored : null;
  }

  /** It waits its turn, since leaving the last screen may still be under way. */
  private async check(work: () => void, ready?: Promise<void>): Promise<void> {
    this.isOpen = true;
    await Promise.all([this.engine.refresh(), ready]);
    if (!this.isOpen) return;
    this.isHosting = false;
    this.shownSeal.value = this.lists.search.value = '';
    work();
    this.takeFocus();
  }

  /** The screen follows only once the browser has committed what `work` wrote. */
  private async change<Result>(work: () => Result, mustLast = false): Promise<Result> {
    this.changes++;
    const result = await this.engine.change(work).finally(() => this.changes--);
    if (mustLast || this.unstored) this.unstored = this.engine.fault;
    this.show(VIEW_SPINNER_RAFFLE);
    return result;
  }

  private show(what: number): void {
    this.news |= what;
    if (this.changes > 0 || !this.isOpen) return;
    if (this.news & VIEW_SPINNER_RAFFLE) this.showPage();
    if (this.fault) return;
    const { news } = this;
    this.news = 0;
    this.stage.show(news);
    if (news & VIEW_SPINNER_AWAIT_NEXT)
      setTimeout(() => this.calls.web_sealed_spin_next(), VIEW_SPINNER_NEXT_MS);
  }

  private showPage(): void {
    const before = this.root.dataset.step;
    const focused = document.activeElement;
    const page = this.calls.web_sealed_page();
    if (this.fault) showUnstored(this.root, explainStorageFault(this.fault));
    else showPage(this.root, page);
    this.lists.show(this.fault ? 'unstored' : page.step);
    this.root.hidden = false;
    if (page.step === 'setup') this.numbers.value = '';
    if (this.root.dataset.step !== before) {
      this.refuse(this.count, null);
      this.refuse(this.numbers, null);
      find(this.root, '.sealed-body', HTMLElement).scrollTop = 0;
      this.takeFocus();
    } else if (focused?.closest('[hidden]')) this.takeFocus();
  }

  private refuse(field: HTMLElement, problem: string | null): void {
    field.setAttribute('aria-invalid', String(problem !== null));
    setText(find(field.closest('form') ?? this.root, '.fault', HTMLElement), problem);
    if (problem) field.focus();
  }

  private async goOn(): Promise<void> {
    const { step } = this.root.dataset;
    if (this.changes > 0) return;
    if (step === 'setup') await this.seal();
    else if (step === 'seal') await this.change(this.calls.web_sealed_ask_numbers);
    else if (step === 'numbers') await this.draw();
    else this.spin();
  }

  private async seal(): Promise<void> {
    const { count, once } = this;
    const seal = (): string | null => this.calls.web_sealed_seal(count.value, once.checked);
    this.refuse(count, await this.change(seal, true));
  }

  private async draw(): Promise<void> {
    const problem = await this.change(() => this.calls.web_sealed_draw(this.numbers.value), true);
    this.refuse(this.numbers, problem);
    if (!problem) this.spin();
  }

  /** False leaves Space to scroll the page. */
  private spin(): boolean {
    const canSpin = !this.fault && this.changes === 0 && this.calls.web_sealed_page().canSpin;
    if (canSpin) void this.change(this.calls.web_sealed_spin);
    return canSpin;
  }

  private showAll(): void {
    if (!this.fault && this.changes === 0) void this.change(this.calls.web_sealed_show_all);
  }

  private async discard(): Promise<void> {
    if ((await ask(this.calls.web_sealed_discard_question())) === 'discard')
      await this.change(this.calls.web_sealed_discard);
  }

  private async copySeal(): Promise<void> {
    if (await copyText(this.calls.web_sealed_seal_text() ?? ''))
      note(this.calls.web_sealed_seal_copied() ?? '');
  }

  private save(): void {
    if (this.fault || !this.calls.web_sealed_page().hasReceipt) return;
    const name = this.calls.web_sealed_file_name() ?? '';
    download(name, [this.calls.web_sealed_receipt() ?? '']);
    note(`Downloading ${name}`);
  }

  private async share(): Promise<void> {
    const fragment = this.calls.web_sealed_link();
    if (fragment) await share('Share This Receipt', fragment);
  }
}
