// The Dice page. The dice of a link are at #/dice/FRAGMENT, so that a reload keeps them.
import {
  VIEW_DICE_SCENE,
  VIEW_DICE_TEXTS,
  VIEW_THROW_BY_CLICK,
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
import { share } from '../widgets/share';
import { DiceField } from './field';
import { OddsPanel } from './odds-panel';
import markup from './page.html';
import { DiceTable } from './table';
import { Thrower } from './thrower';
import type { DiceState } from './types';
import { WakeLock } from './wake-lock';

class DicePage implements Page {
  readonly element = fromTemplate(markup);
  private readonly calls: Calls;
  private readonly field: DiceField;
  private readonly odds: OddsPanel;
  private readonly thrower: Thrower;
  private readonly wakeLock = new WakeLock();
  private readonly table = this.part('.dice-table');
  private state: DiceState;

  constructor(engine: Engine<Calls>) {
    const calls = (this.calls = engine.calls);
    const table = new DiceTable(find(this.table, 'canvas', HTMLCanvasElement), calls);
    this.field = new DiceField(calls, false, () => this.takeFocus());
    this.odds = new OddsPanel(engine, () => this.takeFocus());
    this.thrower = new Thrower(engine);
    this.part('.dice-bar').prepend(this.field.element);
    this.part('.dice-panes').append(this.odds.element);
    this.state = calls.web_dice_state(VIEW_THROW_BY_CLICK, false);
    engine.listen('dice', (what) => {
      if (what & VIEW_DICE_SCENE) {
        this.thrower.followScene();
        table.followScene();
      }
      if (what & VIEW_DICE_TEXTS) this.refresh();
    });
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
    this.wakeLock.want(false);
    this.odds.setInView(false);
  }

  takeFocus(): void {
    // On a phone the ring would never go. Tab still brings it.
    this.table.classList.toggle('dice-ringless', touch.matches);
    this.table.focus();
  }

  openLink(fragment: string): void {
    this.calls.web_dice_open_link(fragment);
    this.field.revert();
    const shown = this.state.showsLink && this.calls.web_dice_link();
    markPlace(shown ? ['dice', shown] : ['dice']);
  }

  shortcuts(): ShortcutGroup[] {
    const backToTable = (): unknown =>
      !(isFullScreen() && document.activeElement === this.table) && this.takeFocus();
    const shortcuts = [
      { keys: ['Space'], does: 'Throw', run: () => this.throwDice() },
      { keys: ['D'], does: 'Type other dice', run: () => this.field.edit() },
      { keys: ['Escape'], does: 'Back to the table', run: backToTable },
      { keys: ['T'], does: 'Show or hide the total', run: () => this.toggleTotal() },
      { keys: ['O'], does: 'Show or hide the odds', run: () => this.toggleOdds() },
      { keys: ['Alt+T'], run: () => this.toggleTotal() },
      { keys: ['Alt+O'], run: () => this.toggleOdds() },
    ];
    return [{ title: 'Dice', shortcuts }];
  }

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private bindControls(): void {
    bindActions(this.element, {
      total: () => this.toggleTotal(),
      odds: () => this.toggleOdds(),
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
    for (const toggle of [this.part('[data-action=total]'), this.part('[data-action=odds]')])
      toggle.addEventListener('click', (event) => event.detail > 0 && this.takeFocus());
    this.table.onfocus = this.table.onblur = () => this.refresh();
    this.table.addEventListener('blur', () => this.table.classList.remove('dice-ringless'));
    for (const query of [narrow, touch]) query.addEventListener('change', () => this.refresh());
  }

  private throwDice(): void {
    this.wakeLock.want(true);
    if (this.field.insist()) void this.thrower.throw();
  }

  private toggleTotal(): void {
    this.calls.web_dice_show_total(!this.state.showsTotal);
    this.refresh();
  }

  private toggleOdds(): void {
    if (this.odds.element.contains(document.activeElement)) this.takeFocus();
    this.calls.web_dice_show_odds(!this.state.showsOdds);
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

  private refresh(): void {
    const byMouse =
      document.activeElement === this.table ? VIEW_THROW_BY_CLICK_OR_SPACE : VIEW_THROW_BY_CLICK;
    const before = this.state;
    const state = (this.state = this.calls.web_dice_state(
      touch.matches ? VIEW_THROW_BY_TAP : byMouse,
      narrow.matches && !touch.matches,
    ));
    setText(this.part('.dice-working'), state.working);
    setText(this.part('.dice-total'), state.total);
    setText(this.part('#dice-directions'), state.directions);
    setPressed(this.part('[data-action=total]'), state.showsTotal);
    setPressed(this.part('[data-action=odds]'), state.showsOdds);
    this.part('.dice-result').hidden = !state.showsTotal;
    this.odds.element.hidden = !state.showsOdds;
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
