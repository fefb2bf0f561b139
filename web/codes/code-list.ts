// The list of codes. Only the rows in sight, and a few more, are on the page.
import { find, make } from '../widgets/dom';
import { LongScroll } from './long-scroll';
import { Selection } from './selection';
import type { Rows } from './types';
import { coalesced } from './work';

const SPARE_ROWS = 20;
/** With more characters than this, a row is too long for one line of a phone. */
const MOST_SHORT_COLUMNS = 32;
let lastId = 0;

export class CodeList {
  readonly selection = new Selection();
  onSelected: (() => void) | null = null;
  private readonly id = `codes-row-${++lastId}`;
  private readonly ruler: HTMLElement;
  private readonly holder: HTMLElement;
  private readonly scroll: LongScroll;
  private readonly rows = new Map<number, HTMLElement>();
  private readonly fetch = coalesced(() => this.fetchRows());
  private count = 0;
  private cursor = 0;
  private columns = 0;
  private rowHeight = 1;

  constructor(
    readonly element: HTMLElement,
    private readonly rowsAt: (first: number, count: number) => Promise<Rows>,
  ) {
    this.ruler = find(element, '.codes-ruler', HTMLElement);
    this.holder = find(element, '.codes-rows', HTMLElement);
    this.scroll = new LongScroll(element, this.holder, () => this.show());
    new ResizeObserver(() => this.measure()).observe(element);
    let isTouched = false;
    element.onpointerdown = (event) => void (isTouched = event.pointerType === 'touch');
    element.onclick = (event) => this.click(event, isTouched);
    element.onkeydown = (event) => void (this.press(event) && event.preventDefault());
  }

  /** It only grows, until 0 empties it. */
  setCount(count: number): void {
    if (count === 0) {
      this.rows.clear();
      this.holder.replaceChildren();
      this.cursor = this.columns = this.scroll.offset = 0;
      this.deselect();
    }
    this.count = count;
    this.measure();
  }

  /** False if nothing was selected. */
  deselect(): boolean {
    const had = this.selection.ranges.length > 0;
    this.selection.clear();
    this.showSelection();
    return had;
  }

  private measure(): void {
    const { height } = this.ruler.getBoundingClientRect();
    if (height === 0) return;
    this.scroll.offset *= height / this.rowHeight;
    this.rowHeight = height;
    this.scroll.setHeight(this.count * height);
  }

  private get rowsInSight(): number {
    return Math.ceil(this.element.clientHeight / this.rowHeight);
  }

  /** The first row that should be on the page, and the one after the last. */
  private wanted(): [number, number] {
    const top = Math.floor(this.scroll.offset / this.rowHeight);
    return [
      Math.max(0, top - SPARE_ROWS),
      Math.min(this.count, top + this.rowsInSight + SPARE_ROWS),
    ];
  }

  private async fetchRows(): Promise<void> {
    const [first, end] = this.wanted();
    if (first >= end || (this.rows.has(first) && this.rows.has(end - 1))) return;
    const fetched = await this.rowsAt(first, end - first);
    // Rows that stay are left in place, since a screen reader may be on one.
    for (const [index, row] of this.rows) {
      if (index >= first && index < end) continue;
      row.remove();
      this.rows.delete(index);
    }
    fetched.forEach(([number, code], step) => this.addRow(first + step, number, code));
    this.fitType(fetched);
    this.show();
  }

  /** The type shrinks a little for long codes. It never grows back, which would jolt the list. */
  private fitType(rows: Rows): void {
    this.columns = Math.max(this.columns, ...rows.map((row) => row.join('').length));
    this.holder.style.setProperty('--columns', String(this.columns));
    this.holder.style.setProperty('--number-columns', String(rows[0]?.[0].length ?? 0));
    const wasLong = this.element.classList.contains('codes-long');
    if (this.element.classList.toggle('codes-long', this.columns > MOST_SHORT_COLUMNS) !== wasLong)
      this.measure();
  }

  private addRow(index: number, number: string, code: string): void {
    if (this.rows.has(index)) return;
    const row = make(
      'div',
      { role: 'option', id: `${this.id}-${index}`, 'aria-posinset': String(index + 1) },
      make('span', { class: 'dim', 'aria-hidden': 'true' }, number),
      make('span', { dir: 'auto' }, code),
    );
    const before = this.rows.get(index - 1);
    if (before) before.after(row);
    else this.holder.prepend(row);
    this.rows.set(index, row);
  }

  private show(): void {
    for (const [index, row] of this.rows) {
      row.style.setProperty('top', `${this.scroll.placeOf(index * this.rowHeight)}px`);
      row.setAttribute('aria-setsize', String(this.count));
      row.setAttribute('aria-selected', String(this.selection.has(index)));
      row.classList.toggle('codes-cursor', index === this.cursor);
    }
    const active = this.rows.get(this.cursor);
    if (active) this.element.setAttribute('aria-activedescendant', active.id);
    else this.element.removeAttribute('aria-activedescendant');
    this.fetch();
  }

  private showSelection(): void {
    this.show();
    this.onSelected?.();
  }

  private click(event: MouseEvent, isTouched: boolean): void {
    const [index] = [...this.rows].find(([, row]) => row.contains(event.target as Node)) ?? [];
    if (index === undefined) return;
    this.cursor = index;
    if (event.shiftKey) this.selection.extendTo(index);
    else if (isTouched || event.ctrlKey || event.metaKey) this.selection.toggle(index);
    else this.selection.choose(index);
    this.showSelection();
  }

  /** False for a key that it has no use for. */
  private press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const page = Math.max(1, this.rowsInSight - 1);
    const steps: Record<string, number | undefined> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
      ' ': 0,
    };
    const step = steps[key];
    const isHeld = ctrlKey || metaKey;
    if (altKey || this.count === 0) return false;
    if (isHeld && key.toLowerCase() === 'a') this.selection.ranges = [[0, this.count]];
    else if (step === undefined) return false;
    else {
      this.moveCursor(this.cursor + step);
      if (shiftKey) this.selection.extendTo(this.cursor);
      else if (step === 0) this.selection.toggle(this.cursor);
      else if (!isHeld) this.selection.choose(this.cursor);
    }
    this.showSelection();
    return true;
  }

  private moveCursor(row: number): void {
    this.cursor = Math.max(0, Math.min(row, this.count - 1));
    const top = this.cursor * this.rowHeight;
    const lowest = top + this.rowHeight - this.element.clientHeight;
    this.scroll.moveTo(Math.min(top, Math.max(this.scroll.offset, lowest)));
  }
}
