// An opened or pasted table: a page of its rows, under the menus that choose its columns.
import type { Calls } from '#bindings/spinner';
import { find, fromTemplate, make, setText } from '../../widgets/dom';
import { Pager } from './pager';
import { choose, COLUMN_MENUS, menuIn, showColumns } from './reading';
import markup from './table.html';
import type { Entries, TableRow } from './types';

const PAGE_ROWS = 200;

const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -PAGE_ROWS,
  End: PAGE_ROWS,
};

function makeRow(): HTMLElement {
  const tick = make('input', { type: 'checkbox', tabindex: '-1' });
  const label = make('label', { class: 'row' }, tick, make('span', { dir: 'auto' }));
  return make('tr', {}, make('th', { scope: 'row' }, label), make('td'), make('td'));
}

function showRow(element: Element, row: TableRow): void {
  const tick = find(element, 'input', HTMLInputElement);
  tick.checked = row.isTicked;
  tick.disabled = !row.canTick;
  // Why a row is out takes the room of both figures, so that the labels keep theirs.
  find(element, 'td', HTMLElement).hidden = !row.isTicked;
  find(element, 'td + td', HTMLTableCellElement).colSpan = row.isTicked ? 1 : 2;
  const texts = [row.label, row.weight, row.chance];
  element.querySelectorAll('span, td').forEach((cell, i) => setText(cell, texts[i] ?? ''));
}

/** In a closed menu these keys would put each column on the wheel in passing, emails too. */
function openInPlaceOfStepping(event: KeyboardEvent, menu: HTMLSelectElement): void {
  const steps = /^(Arrow.+|Page.+|Home|End|\S)$/u.test(event.key);
  if (!steps || event.ctrlKey || event.metaKey || event.altKey || !('showPicker' in menu)) return;
  event.preventDefault();
  menu.showPicker();
}

export class EntryTable {
  readonly element = fromTemplate(markup);
  private readonly body = find(this.element, 'tbody', HTMLTableSectionElement);
  private readonly all = find(this.element, '.spinner-all input', HTMLInputElement);
  private readonly pager: Pager;
  private first = 0;

  constructor(private readonly calls: Calls) {
    const { element, body, all } = this;
    this.pager = new Pager(find(element, '.spinner-pager', HTMLElement), 'Rows', (step) =>
      this.turnTo(this.first + step * PAGE_ROWS),
    );
    for (const name of COLUMN_MENUS) {
      const menu = menuIn(element, name);
      menu.onchange = () => choose(calls, { [name]: menu.selectedIndex });
      menu.onkeydown = (event) => openInPlaceOfStepping(event, menu);
    }
    all.onchange = () => calls.web_spinner_tick_all_rows(all.checked);
    body.onchange = ({ target }) => {
      const row = (target as Element).closest('tr')?.sectionRowIndex ?? 0;
      calls.web_spinner_tick_row(this.first + row, (target as HTMLInputElement).checked);
    };
    body.addEventListener('focusin', ({ target }) => this.stopTabAt(target));
    body.onkeydown = (event) => this.step(event);
  }

  showColumns(entries: Entries): void {
    showColumns(this.element, entries);
  }

  /** Rows keep their elements, and so the focus and the scrolling stay. */
  showRows(): void {
    const { element, body, all } = this;
    const table = this.calls.web_spinner_table(this.first, PAGE_ROWS);
    element.hidden = !table;
    if (!table) return body.replaceChildren();
    if (table.rows.length === 0 && this.first > 0) return this.turnTo(0);
    while (body.rows.length > table.rows.length) body.deleteRow(-1);
    table.rows.forEach((row, i) => showRow(body.rows[i] ?? body.appendChild(makeRow()), row));
    this.stopTabAt(this.tabStop());
    all.checked = table.isAllTicked;
    all.indeterminate = table.isAnyTicked && !table.isAllTicked;
    all.disabled = table.count === 0;
    setText(find(element, '.spinner-all span', HTMLElement), table.tally);
    for (const label of element.querySelectorAll<HTMLElement>('label:has(select)'))
      label.hidden = !table.hasChoice;
    this.pager.show(this.first, table.rows.length, table.count - this.first - table.rows.length);
  }

  turnTo(first: number): void {
    this.first = first;
    this.stopTabAt(null);
    this.showRows();
    find(this.element, '.spinner-rows', HTMLElement).scrollTop = 0;
  }

  takeFocus(): void {
    (this.tabStop() ?? menuIn(this.element, 'labels')).focus();
  }

  private ticks(): HTMLInputElement[] {
    return [...this.body.querySelectorAll<HTMLInputElement>('input:enabled')];
  }

  private tabStop(): HTMLInputElement | undefined {
    const ticks = this.ticks();
    return ticks.find((tick) => tick.tabIndex === 0) ?? ticks[0];
  }

  /** Tab stops once among the rows. */
  private stopTabAt(stop: unknown): void {
    for (const tick of this.body.querySelectorAll('input')) tick.tabIndex = tick === stop ? 0 : -1;
  }

  private step(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const ticks = this.ticks();
    const place = ticks.indexOf(event.target as HTMLInputElement) + step;
    ticks[Math.max(0, Math.min(place, ticks.length - 1))]?.focus();
  }
}
