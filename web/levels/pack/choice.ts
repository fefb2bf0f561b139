// Asks which pages go into a pack.
import type { Calls } from '#bindings/levels';
import { ask } from '../../widgets/dialogs';
import { find, fromTemplate, make, setText, touch } from '../../widgets/dom';
import markup from './choice.html';
import type { PackRow } from './types';

class ChoiceForm {
  readonly element = fromTemplate(markup);
  private readonly field = find(this.element, '[name=pages]', HTMLInputElement);
  private readonly all = find(this.element, '[name=all]', HTMLInputElement);
  private readonly list = find(this.element, '[role=group]', HTMLElement);
  private readonly checks: HTMLInputElement[];

  constructor(
    private readonly calls: Calls,
    rows: PackRow[],
  ) {
    this.checks = rows.map((row, index) => this.addRow(row, index));
    this.field.oninput = () => {
      calls.web_levels_pack_type(this.field.value);
      this.show();
    };
    this.all.onchange = () => {
      calls.web_levels_pack_tick_all(this.all.checked);
      this.showWithText();
    };
    this.list.onkeydown = (event) => this.followKey(event);
    this.showWithText();
    // A phone's keyboard would cover the rows.
    const first = this.checks.find((check) => check.checked) ?? this.all;
    (touch.matches ? first : this.field).autofocus = true;
    this.makeTabStop(first === this.all ? this.checks[0] : first);
  }

  private addRow({ page, title, levels, spoken }: PackRow, index: number): HTMLInputElement {
    const check = make('input', { type: 'checkbox', 'aria-label': spoken, tabindex: '-1' });
    check.onfocus = () => this.makeTabStop(check);
    check.onchange = () => {
      this.calls.web_levels_pack_tick(index, check.checked);
      this.showWithText();
    };
    const number = make('b', {}, String(page));
    const name = make('span', { class: 'levels-pack-title', dir: 'auto' }, title);
    const size = make('span', { class: 'dim' }, levels);
    this.list.append(make('label', { class: 'row' }, check, number, name, size));
    return check;
  }

  /** Tab stops once in the list, however long it is, and the arrows go through it. */
  private makeTabStop(check: HTMLElement | undefined): void {
    this.list.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    check?.setAttribute('tabindex', '0');
  }

  private followKey(event: KeyboardEvent): void {
    const now = this.checks.findIndex((check) => check === event.target);
    const last = this.checks.length - 1;
    const next = { ArrowDown: now + 1, ArrowUp: now - 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.checks[next]?.focus();
  }

  private showWithText(): void {
    this.field.value = this.calls.web_levels_pack_choice().text;
    this.show();
  }

  private show(): void {
    const { ticks, hasAll, isReady, summary } = this.calls.web_levels_pack_choice();
    this.checks.forEach((check, index) => (check.checked = ticks[index] ?? false));
    this.all.checked = hasAll;
    this.field.setCustomValidity(isReady ? '' : summary);
    setText(find(this.element, '[role=status]', HTMLElement), summary);
  }
}

/** Gives them as "1-3, 5", or null if there is to be no pack. */
export async function askForPages(calls: Calls): Promise<string | null> {
  const offer = calls.web_levels_pack_offer();
  if (!offer) return null;
  const { element } = new ChoiceForm(calls, offer.rows);
  const answer = ask(offer.question, { content: element });
  element.querySelector('[role=group] :checked')?.scrollIntoView({ block: 'nearest' });
  return (await answer) === 'pack' ? calls.web_levels_pack_choice().text : null;
}
