// The history, those who are out, and the buttons that change them.
import type { Calls } from '#bindings/spinner';
import { ask } from '../widgets/dialogs';
import { bindActions, find, make, setEnabled, setText } from '../widgets/dom';
import { note } from '../widgets/notes';
import { copyText, download } from '../widgets/transfer';
import type { Changes } from './changes';
import type { TurnRow, TurnRows } from './types';

function makeText({ label, detail }: TurnRow): HTMLElement[] {
  const text = make('span', { class: 'grow', dir: 'auto' }, label);
  return detail ? [text, make('small', { class: 'dim' }, ` ${detail}`)] : [text];
}

function makeWin(row: TurnRow): HTMLElement {
  const number = make('span', { class: 'dim spinner-number' }, `${row.number} `);
  return make('li', { class: 'row' }, number, ...makeText(row));
}

export class ResultLists {
  /** What each list shows, as JSON. */
  private readonly shown = new Map<string, string>();

  constructor(
    private readonly calls: Calls,
    private readonly changes: Changes,
    private readonly root: HTMLElement,
  ) {
    bindActions(root, {
      'toggle-out': () => changes.toTurns(calls.web_spinner_toggle_out),
      'put-all-back': () => changes.toTurns(calls.web_spinner_put_all_back),
      'copy-history': () => this.copyHistory(),
      'export-history': () => this.exportHistory(),
      'clear-history': () => this.clearHistory(),
    });
  }

  show(): void {
    const { tally, canToggle, toggleLabel, spinLabel } = this.calls.web_spinner_raffle();
    const spin = find(this.root, '[data-action=spin]', HTMLElement);
    setText(spin, spinLabel);
    spin.classList.toggle('spinner-wordy', spinLabel.includes(' '));
    const toggle = find(this.root, '[data-action=toggle-out]', HTMLElement);
    setText(toggle, toggleLabel);
    setEnabled(toggle, canToggle);
    const clauses = tally.split(/(?<=, )/).map((clause) => make('span', {}, clause));
    find(this.root, '.spinner-tally', HTMLElement).replaceChildren(...clauses);
    this.showList('history', this.calls.web_spinner_history(), makeWin);
    this.showList('out', this.calls.web_spinner_out(), (row) => this.makeOut(row));
  }

  private showList(
    tab: string,
    { rows, remark }: TurnRows,
    makeRow: (row: TurnRow) => HTMLElement,
  ): void {
    const json = JSON.stringify([rows, remark]);
    if (this.shown.get(tab) === json) return;
    this.shown.set(tab, json);
    const panel = find(this.root, `[role=tabpanel][data-tab=${tab}]`, HTMLElement);
    const buttons = (): Element[] => [...panel.querySelectorAll('button')];
    const focused = buttons().findIndex((button) => button === document.activeElement);
    find(panel, '.spinner-results', HTMLElement).replaceChildren(
      rows.length > 0 ? make('ul', { role: 'list' }, ...rows.reverse().map(makeRow)) : '',
      remark ? make('p', { class: 'dim' }, remark) : '',
    );
    for (const button of panel.querySelectorAll<HTMLElement>('[data-action]'))
      setEnabled(button, rows.length > 0);
    const heir = buttons()[Math.min(focused, buttons().length - 1)];
    if (heir instanceof HTMLElement) heir.focus();
  }

  private makeOut(row: TurnRow): HTMLElement {
    const button = make('button', {
      class: 'flat',
      'data-icon': 'undo-2',
      'aria-label': row.putBack,
      title: 'Put Back',
    });
    button.onclick = () => this.changes.toTurns(() => this.calls.web_spinner_bring_back(row.label));
    return make('li', { class: 'row' }, ...makeText(row), button);
  }

  private async copyHistory(): Promise<void> {
    if (await copyText(this.calls.web_spinner_history_text() ?? ''))
      note(this.calls.web_spinner_history_copied() ?? '');
  }

  private exportHistory(): void {
    const name = this.calls.web_spinner_history_file_name() ?? '';
    download(name, [this.calls.web_spinner_history_csv() ?? '']);
  }

  private async clearHistory(): Promise<void> {
    if ((await ask(this.calls.web_spinner_clear_history_question())) === 'clear')
      await this.changes.toTurns(this.calls.web_spinner_clear_history);
  }
}
