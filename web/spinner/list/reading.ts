// The choices under "Columns and Titles".
import type { Calls } from '#bindings/spinner';
import { find } from '../../widgets/dom';
import type { Entries } from './types';

/** Replaces all but the first `keep` items, unless they are there already. */
export function offer(menu: HTMLSelectElement, keep: number, items: string[]): void {
  const offered = [...menu.options].slice(keep).map((option) => option.textContent);
  if (JSON.stringify(offered) === JSON.stringify(items)) return;
  menu.length = keep;
  menu.append(...items.map((item) => new Option(item)));
}

export class ReadingChoices {
  private readonly wholeLines: HTMLInputElement;

  constructor(
    calls: Calls,
    private readonly element: HTMLDetailsElement,
  ) {
    this.wholeLines = find(element, 'input', HTMLInputElement);
    offer(this.menu('skip'), 2, calls.web_spinner_skips());
    element.onchange = () => {
      calls.web_spinner_choose_reading(
        this.menu('labels').selectedIndex,
        this.menu('joined').selectedIndex,
        this.menu('weights').selectedIndex,
        this.menu('skip').selectedIndex,
        this.wholeLines.checked,
      );
      calls.web_spinner_read_edits();
    };
  }

  close(): void {
    this.element.open = false;
  }

  show(entries: Entries): void {
    offer(this.menu('labels'), 1, entries.columns);
    offer(this.menu('joined'), 1, entries.columns);
    offer(this.menu('weights'), 2, entries.columns);
    for (const name of ['labels', 'joined', 'weights', 'skip'] as const)
      this.menu(name).selectedIndex = entries[name];
    this.wholeLines.checked = entries.wholeLines;
    this.menu('labels').disabled = this.menu('weights').disabled = !entries.canChooseColumns;
    this.menu('joined').disabled = !entries.canJoin;
    if (entries.needsChoices) this.element.open = true;
  }

  private menu(name: string): HTMLSelectElement {
    return find(this.element, `[name=${name}]`, HTMLSelectElement);
  }
}
