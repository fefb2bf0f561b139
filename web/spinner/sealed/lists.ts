// The winners, a receipt's entries, and the earlier receipts.
import type { Calls } from '#bindings/spinner';
import { find, make } from '../../widgets/dom';
import { announce } from '../../widgets/notes';
import { go } from '../../widgets/place';
import type { SealedRow, SealedRows, Step } from './types';

function makeRow({ id, label, detail, hasWon }: SealedRow): HTMLElement {
  const texts = [
    make('span', { class: 'grow', dir: 'auto' }, label),
    make('span', { class: 'dim' }, ` ${detail}`),
  ];
  if (id === null) return make('li', { class: hasWon ? 'row won' : 'row' }, ...texts);
  const button = make('button', { class: 'flat' }, ...texts);
  button.onclick = () => go(['spinner', 'sealed', 'earlier', id]);
  return make('li', {}, button);
}

export class Lists {
  readonly search: HTMLInputElement;
  /** What each list shows, as JSON. */
  private readonly shown = new Map<string, string>();

  constructor(
    private readonly calls: Calls,
    private readonly root: HTMLElement,
  ) {
    this.search = find(root, '[type=search]', HTMLInputElement);
    this.search.oninput = () => this.showEntries();
    this.search.onchange = () => announce(`Names found: ${this.showEntries()}`);
  }

  /** The lists of other steps are emptied, so that nothing of another raffle is left in the page. */
  show(step: Step | 'unstored'): void {
    const none = { rows: [], count: 0, more: null };
    const hasStage = step === 'winners' || step === 'holds';
    this.fill('earlier', step === 'setup' ? this.calls.web_sealed_earlier() : none, '');
    this.fill('winners', hasStage ? this.calls.web_sealed_winners() : none, 'None yet.');
    if (step === 'holds') this.showEntries();
    else this.fill('entries', none, '');
  }

  private showEntries(): number {
    const found = this.calls.web_sealed_entries(this.search.value);
    this.fill('entries', found, 'No entry has that name.');
    return found.count;
  }

  private fill(name: string, { rows, more }: SealedRows, placeholder: string): void {
    const json = JSON.stringify([rows, more]);
    if (this.shown.get(name) === json) return;
    this.shown.set(name, json);
    const list = make('ul', { role: 'list', 'aria-labelledby': `sealed-${name}` });
    list.append(...rows.map(makeRow));
    find(this.root, `[data-list=${name}]`, HTMLElement).replaceChildren(
      rows.length > 0 ? list : '',
      make('p', { class: 'dim' }, rows.length > 0 ? (more ?? '') : placeholder),
    );
  }
}
