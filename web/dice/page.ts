// The Dice page. The dice of a link are at #/dice/FRAGMENT, so that a reload keeps them.
import {
  VIEW_DICE_FIELD,
  VIEW_DICE_LOG,
  VIEW_DICE_NAMED,
  VIEW_DICE_SCENE,
  VIEW_DICE_TEXTS,
  VIEW_THROW_BY_CLICK,
  VIEW_THROW_BY_CLICK_OR_ENTER,
  VIEW_THROW_BY_CLICK_OR_SPACE,
  VIEW_THROW_BY_TAP,
} from '#bindings/constants';
import { type Calls, diceModule } from '#bindings/dice';
import { Engine } from '../bridge/engine';
import {
  bindActions,
  find,
  fromTemplate,
  narrow,
  setPressed,
  setText,
  touch,
} from '../widgets/dom';
import { isFullScreen } from '../widgets/fullscreen';
import type { ShortcutGroup } from '../widgets/keys';
import type { Page } from '../widgets/page';
import { markPlace } from '../widgets/place';
import { followOtherTabs } from '../widgets/settings';
import { share } from '../widgets/share';
import { WakeLock } from '../widgets/wake-lock';
import { DiceField } from './field';
import { LogPanel } from './log';
import { NamedChips } from './named';
import { OddsPanel } from './odds-panel';
import type { Owner } from './owner';
import markup from './page.html';
import { ResultLine } from './result-line';
import { diceShortcuts } from './shortcuts';
import { type Panel, roomForBoth, Side } from './side';
import { DiceTable } from './table';
import { Thrower } from './thrower';
import type { DiceState } from './types';
import { UndoOffer } from './undo';

class DicePage implements Page, Owner {
  readonly element = fromTemplate(markup);
  readonly undo = new UndoOffer();
  private readonly calls: Calls;
  private readonly field: DiceField;
  private readonly odds: OddsPanel;
  private readonly named: NamedChips;
  private readonly side: Side;
  private readonly thrower: Thrower;
  private readonly wakeLock = new WakeLock();
  private readonly table = this.part('.dice-table');
  private readonly result = new ResultLine(this.part('.dice-result'));
  private state: DiceState;

  constructor(engine: Engine<Calls>) {
    const calls = (this.calls = engine.calls);
    const table = new DiceTable(find(this.table, 'canvas', HTMLCanvasElement), calls);
    const log = new LogPanel(calls, this);
    this.field = new DiceField(calls, false, () => this.takeFocus(), this);
    this.named = new NamedChips(calls, this);
    this.odds = new OddsPanel(engine, () => this.takeFocus());
    this.side = new Side(calls, this.element, { odds: this.odds.element, log: log.element });
    this.thrower = new Thrower(engine);
    this.part('.dice-bar').prepend(this.field.element);
    // Above the notes, which would move a chip from under the finger that chose it.
    this.part('#dice-notes').before(this.named.element);
    this.state = calls.web_dice_state(VIEW_THROW_BY_CLICK, false);
    engine.listen('dice', (what) => {
      if (what & VIEW_DICE_SCENE) {
        this.thrower.followScene();
        table.followScene();
      }
      if (what & VIEW_DICE_FIELD) this.field.revert();
      if (what & VIEW_DICE_NAMED) this.named.refresh();
      if (what & VIEW_DICE_LOG) log.refresh();
      if (what & (VIEW_DICE_TEXTS | VIEW_DICE_NAMED | VIEW_DICE_LOG)) this.refresh();
    });
    followOtherTabs(calls.web_dice_reload);
    this.bindControls();
    this.refresh();
  }

  enter([fragment]: string[]): void {
    if (fragment) this.openLink(fragment);
    else if (this.state.showsLink) this.closeLink();
    this.wakeLock.want(true);
    this.odds.setInView(this.state.showsOdds);
  }

  leave(): void {
    this.thrower.stop();
    this.calls.web_dice_leave();
    this.undo.withdraw();
    this.wakeLock.want(false);
    this.odds.setInView(false);
  }

  settle(): void {
    this.calls.web_dice_cut_off();
  }

  takeFocus(): void {
    // On a phone the ring would never go. Tab still brings it.
    this.table.classList.toggle('dice-ringless', touch.matches);
    this.table.focus();
  }

  throwTaken(): void {
    this.wakeLock.want(true);
    void this.thrower.throw();
  }

  throwTyped(): void {
    // A keyboard on the screen would hide the dice, and goes when the focus does.
    if (touch.matches) this.takeFocus();
    this.throwTaken();
  }

  nameThrow(): void {
    void this.named.add(this.field.input.value);
  }

  openLink(fragment: string): void {
    this.calls.web_dice_open_link(fragment);
    this.field.revert();
    const shown = this.state.showsLink && this.calls.web_dice_link();
    markPlace(shown ? ['dice', shown] : ['dice']);
  }

  shortcuts(): ShortcutGroup[] {
    return diceShortcuts({
      throwDice: () => this.throwDice(),
      throwNamed: (index) => this.named.throwAt(index),
      type: () => this.field.edit(),
      backToTable: () =>
        !(isFullScreen() && document.activeElement === this.table) && this.takeFocus(),
      help: () => this.field.showHelp(),
      name: () => this.nameThrow(),
      undo: () => this.undo.accept(),
      total: () => this.toggleTotal(),
      log: () => this.toggle('log'),
      odds: () => this.toggle('odds'),
    });
  }

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private bindControls(): void {
    bindActions(this.element, {
      total: () => this.toggleTotal(),
      log: () => this.toggle('log'),
      odds: () => this.toggle('odds'),
      share: () => this.share(),
      keep: () => this.calls.web_dice_keep_link(),
      close: () => this.closeLink(),
    });
    for (const area of [this.part('.dice-stage'), this.part('#dice-directions')]) {
      area.onclick = () => {
        this.takeFocus();
        this.throwDice();
      };
    }
    // After a click on a toggle, Space should throw and not press it again.
    for (const action of ['total', 'log', 'odds']) {
      const toggle = this.part(`[data-action=${action}]`);
      toggle.addEventListener('click', (event) => event.detail > 0 && this.takeFocus());
    }
    for (const control of [this.table, this.field.input])
      for (const type of ['focus', 'blur']) control.addEventListener(type, () => this.refresh());
    this.table.addEventListener('blur', () => this.table.classList.remove('dice-ringless'));
    for (const query of [narrow, touch, roomForBoth])
      query.addEventListener('change', () => this.refresh());
  }

  private throwDice(): void {
    if (this.field.insist()) this.throwTaken();
  }

  private toggleTotal(): void {
    this.calls.web_dice_show_total(!this.state.showsTotal);
    this.refresh();
  }

  private toggle(panel: Panel): void {
    this.side.toggle(panel);
    this.refresh();
    this.odds.setInView(this.state.showsOdds);
  }

  private async share(): Promise<void> {
    const fragment = this.field.insist() && this.calls.web_dice_link();
    if (fragment) await share('Share the Dice', fragment);
  }

  private closeLink(): void {
    this.calls.web_dice_close_link();
    this.field.revert();
  }

  private wayToThrow(): number {
    if (touch.matches) return VIEW_THROW_BY_TAP;
    if (document.activeElement === this.field.input) return VIEW_THROW_BY_CLICK_OR_ENTER;
    return document.activeElement === this.table
      ? VIEW_THROW_BY_CLICK_OR_SPACE
      : VIEW_THROW_BY_CLICK;
  }

  private refresh(): void {
    const before = this.state;
    const isBrief = narrow.matches && !touch.matches;
    const state = (this.state = this.calls.web_dice_state(this.wayToThrow(), isBrief));
    this.result.show(state);
    setText(this.part('#dice-notes'), state.notes);
    setText(this.part('#dice-directions'), state.directions);
    setPressed(this.part('[data-action=total]'), state.showsTotal);
    this.element.classList.toggle('dice-usual', state.hasUsualDice);
    this.named.mark(state.name);
    if (!this.side.show(state)) this.takeFocus();
    const notice = this.part('.dice-link');
    if (before.showsLink && !state.showsLink) {
      markPlace(['dice']);
      if (notice.contains(document.activeElement)) this.takeFocus();
    }
    notice.hidden = !state.showsLink;
  }
}

export async function createPage(): Promise<Page> {
  const engine = await Engine.start(diceModule);
  engine.calls.web_dice_start();
  return new DicePage(engine);
}
