// The register: a check for each person, which marks them absent for today.
import type { Calls } from '#bindings/spinner';
import { ask } from '../widgets/dialogs';
import { find, fromTemplate, make, setText, touch } from '../widgets/dom';
import type { Changes } from './changes';
import markup from './register.html';
import type { Question, TurnRow } from './types';

/** A shorter list is quicker to look through than to search. */
const LEAST_TO_SEARCH = 13;

class Register {
  readonly element = fromTemplate(markup);
  private readonly search = find(this.element, '[type=search]', HTMLInputElement);
  private readonly people = find(this.element, '[role=group]', HTMLElement);

  constructor(
    private readonly calls: Calls,
    private readonly changes: Changes,
  ) {
    this.search.oninput = () => this.showPeople();
    this.element.onkeydown = (event) => this.followKey(event);
    this.showPeople();
    this.search.hidden = this.checks().length < LEAST_TO_SEARCH;
    // A phone's keyboard would cover the names.
    const first = this.search.hidden || touch.matches ? this.checks()[0] : this.search;
    if (first) first.autofocus = true;
  }

  private checks(): HTMLInputElement[] {
    return [...this.people.querySelectorAll('input')];
  }

  private showPeople(): void {
    const { rows, remark } = this.calls.web_spinner_people(this.search.value);
    this.people.replaceChildren(...rows.map((row) => this.makeRow(row)));
    setText(find(this.element, '.spinner-register-remark', HTMLElement), remark);
    this.showTally();
  }

  private showTally(): void {
    const { tally } = this.calls.web_spinner_raffle();
    setText(find(this.element, '.spinner-register-tally', HTMLElement), tally);
  }

  private makeRow({ label, isAbsent }: TurnRow): HTMLElement {
    const check = make('input', { type: 'checkbox' });
    check.checked = isAbsent;
    check.onchange = async () => {
      const { checked } = check;
      await this.changes.toTurns(() => this.calls.web_spinner_set_absent(label, checked));
      this.showTally();
    };
    return make('label', { class: 'row' }, check, make('span', { dir: 'auto' }, label));
  }

  private followKey(event: KeyboardEvent): void {
    const checks = this.checks();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const stops = [this.search, ...checks];
      stops[stops.findIndex((each) => each === event.target) + step]?.focus();
    } else if (event.key === 'Enter' && event.target === this.search && this.search.value) {
      event.preventDefault();
      if (checks.length !== 1) return checks[0]?.focus();
      checks[0]?.click();
      this.search.select();
    }
  }
}

export async function showRegister(calls: Calls, changes: Changes): Promise<void> {
  const { element } = new Register(calls, changes);
  const choices: Question['choices'] = [{ id: 'done', label: 'Done', tone: 'suggested' }];
  await ask({ ...calls.web_spinner_register_wording(), choices }, { content: element, wide: true });
}
