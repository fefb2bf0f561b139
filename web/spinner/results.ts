// The history, those who are out, and the buttons that change them.
import type { Calls } from '#bindings/spinner';
import { ask } from '../widgets/dialogs';
import { bindActions, find, make, setEnabled, setText } from '../widgets/dom';
import { note } from '../widgets/notes';
import { copyText } from '../widgets/transfer';
import type { ResultRow, Results } from './types';

export class ResultLists {
  /** What each list shows, as JSON. */
  private readonly shown = new Map<string, string>();

  constructor(
    private readonly calls: Calls,
    private readonly root: HTMLElement,
  ) {
    bindActions(root, {
      'toggle-out': () => calls.web_spinner_toggle_out(),
      'put-all-back': () => calls.web_spinner_put_all_back(),
      'copy-history': () => this.copyHistory(),
      'clear-history': () => this.clearHistory(),
    });
  }

  show(): void {
    const { tally, canToggle, toggleLabel } = this.calls.web_spinner_raffle();
    const toggle = find(this.root, '[data-action=toggle-out]', HTMLElement);
    setText(toggle, toggleLabel);
    setEnabled(toggle, canToggle);
    setText(find(this.root, '.spinner-tally', HTMLElement), tally);
    this.showList('history', this.calls.web_spinner_history());
    this.showList('out', this.calls.web_spinner_out());
  }

  private showList(tab: string, { rows, placeholder }: Results): void {
    const json = JSON.stringify(rows);
    if (this.shown.get(tab) === json) return;
    this.shown.set(tab, json);
    const panel = find(this.root, `[role=tabpanel][data-tab=${tab}]`, HTMLElement);
    const buttons = (): Element[] => [...panel.querySelectorAll('button')];
    const focused = buttons().findIndex((button) => button === document.activeElement);
    find(panel, '.spinner-results', HTMLElement).replaceChildren(
      rows.length > 0
        ? make('ul', { role: 'list' }, ...rows.map((row) => this.makeRow(row)))
        : make('p', { class: 'dim' }, placeholder),
    );
    for (const button of panel.querySelectorAll<HTMLElement>('[data-action]'))
      setEnabled(button, rows.length > 0);
    const heir = buttons()[Math.min(focused, buttons().length - 1)];
    if (heir instanceof HTMLElement) heir.focus();
  }

  private makeRow({ index, label, putBack }: ResultRow): HTMLElement {
    const text = make('span', { class: 'grow', dir: 'auto' }, label);
    if (putBack === null)
      return make('li', { class: 'row' }, make('span', { class: 'dim' }, `${index + 1} `), text);
    const button = make('button', {
      class: 'flat',
      'data-icon': 'undo-2',
      'aria-label': putBack,
      title: 'Put Back',
    });
    button.onclick = () => this.calls.web_spinner_put_back(index);
    return make('li', { class: 'row' }, text, button);
  }

  private async copyHistory(): Promise<void> {
    if (await copyText(this.calls.web_spinner_history_text() ?? ''))
      note(this.calls.web_spinner_history_copied() ?? '');
  }

  private async clearHistory(): Promise<void> {
    if ((await ask(this.calls.web_spinner_clear_history_question())) === 'clear')
      this.calls.web_spinner_clear_history();
  }
}
