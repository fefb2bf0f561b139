// The screen that splits the list into teams.
import { VIEW_TEAMS_SPLIT } from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import {
  bindActions,
  find,
  fromTemplate,
  setEnabled,
  setPressed,
  setText,
} from '../../widgets/dom';
import { isFullScreen } from '../../widgets/fullscreen';
import type { ShortcutGroup } from '../../widgets/keys';
import { note } from '../../widgets/notes';
import { copyText } from '../../widgets/transfer';
import { backToWheel, type Cover } from '../covers';
import type { SpinnerEngine } from '../engine';
import { TeamCards } from './cards';
import markup from './screen.html';

export class TeamsScreen implements Cover {
  readonly element = fromTemplate(markup);
  private readonly field = find(this.element, 'input', HTMLInputElement);
  private readonly calls: Calls;
  private readonly cards: TeamCards;

  constructor(engine: SpinnerEngine) {
    const calls = (this.calls = engine.calls);
    this.cards = new TeamCards(calls, this.part('.teams-cards'));
    bindActions(this.element, {
      back: backToWheel,
      'by-number': () => calls.web_teams_set_by_size(false),
      'by-size': () => calls.web_teams_set_by_size(true),
      lower: () => this.step(-1),
      raise: () => this.step(1),
      shuffle: () => calls.web_teams_shuffle(),
      copy: () => this.copy(),
    });
    this.field.onchange = () => this.takeTypedNumber();
    engine.listen('teams', (what) => this.show(what));
  }

  enter(): void {
    this.refresh();
    this.cards.redraw();
    this.calls.web_teams_announce();
  }

  /** Out of sight it waits, since it copies and splits the whole list. */
  refresh(): void {
    if (this.element.isConnected) this.calls.web_teams_refresh();
  }

  takeFocus(): void {
    const control = isFullScreen() ? this.cards.element : this.part('[data-action=shuffle]');
    const target = this.cards.element.hidden ? this.part('.teams-placeholder') : control;
    target.focus({ focusVisible: false } as FocusOptions);
  }

  shortcuts(): ShortcutGroup[] {
    return [
      {
        title: 'Teams',
        shortcuts: [
          { keys: ['Space'], does: 'Shuffle again', run: () => this.calls.web_teams_shuffle() },
          { keys: ['+', '='], does: 'Raise the number', run: () => this.step(1) },
          { keys: ['-'], does: 'Lower the number', run: () => this.step(-1) },
          { keys: ['Ctrl+C'], does: 'Copy the teams', run: () => this.copy() },
          { keys: ['PageUp', 'PageDown'], run: (_, down) => this.cards.turnPage(down ? 1 : -1) },
        ],
      },
    ];
  }

  private part(selector: string): HTMLElement {
    return find(this.element, selector, HTMLElement);
  }

  private show(what: number): void {
    const page = this.calls.web_teams_page();
    if (what & VIEW_TEAMS_SPLIT) this.cards.show(page.reading);
    this.cards.element.hidden = !page.hasTeams;
    setText(this.part('h2'), page.heading);
    for (const name of ['summary', 'absence', 'placeholder'] as const) {
      const line = this.part(`.teams-${name}`);
      setText(line, page[name]);
      line.hidden = !page[name];
    }
    find(this.element, 'fieldset', HTMLFieldSetElement).disabled = !page.hasTeams;
    setPressed(this.part('[data-action=by-number]'), !page.isBySize);
    setPressed(this.part('[data-action=by-size]'), page.isBySize);
    setEnabled(this.part('[data-action=lower]'), page.number > 1);
    setEnabled(this.part('[data-action=raise]'), page.number < page.most);
    this.field.max = String(page.most);
    this.field.value = String(page.number);
    this.field.setAttribute('aria-label', page.numberName);
  }

  private step(by: number): void {
    this.calls.web_teams_set_number(this.calls.web_teams_page().number + by);
  }

  private takeTypedNumber(): void {
    const typed = Math.round(this.field.valueAsNumber);
    if (!Number.isNaN(typed))
      this.calls.web_teams_set_number(Math.max(1, Math.min(typed, Number(this.field.max))));
    this.field.value = String(this.calls.web_teams_page().number);
  }

  private async copy(): Promise<void> {
    const text = this.calls.web_teams_text();
    if (text !== null && (await copyText(text))) note(this.calls.web_teams_copied() ?? '');
  }
}
