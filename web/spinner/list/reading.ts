// The choices of how a list is read.
import type { Calls } from '#bindings/spinner';
import { find, setText } from '../../widgets/dom';
import type { Entries } from './types';

/** Replaces all but the first `keep` items, unless they are there already. */
export function offer(menu: HTMLSelectElement, keep: number, items: string[]): void {
  const offered = [...menu.options].slice(keep).map((option) => option.textContent);
  if (JSON.stringify(offered) === JSON.stringify(items)) return;
  menu.length = keep;
  menu.append(...items.map((item) => new Option(item)));
}

export const COLUMN_MENUS = ['labels', 'joined', 'weights'] as const;

export function menuIn(root: HTMLElement, name: string): HTMLSelectElement {
  return find(root, `[name=${name}]`, HTMLSelectElement);
}

/** In the three menus of columns under `root`. */
export function showColumns(root: HTMLElement, entries: Entries): void {
  for (const name of COLUMN_MENUS) {
    const menu = menuIn(root, name);
    offer(menu, name === 'weights' ? 2 : 1, entries.columns);
    menu.selectedIndex = entries[name];
    menu.disabled = !(name === 'joined' ? entries.canJoin : entries.canChooseColumns);
  }
}

export function choose(calls: Calls, changes: Partial<Entries>): void {
  const how = { ...calls.web_spinner_entries(), ...changes };
  calls.web_spinner_choose_reading(how.labels, how.joined, how.weights, how.skip, how.wholeLines);
  calls.web_spinner_read_edits();
}

export class ReadingChoices {
  private readonly wholeLines: HTMLInputElement;

  constructor(
    calls: Calls,
    private readonly element: HTMLDetailsElement,
  ) {
    this.wholeLines = find(element, 'input', HTMLInputElement);
    this.wholeLines.onchange = () => choose(calls, { wholeLines: this.wholeLines.checked });
    offer(menuIn(element, 'skip'), 2, calls.web_spinner_skips());
    for (const menu of element.querySelectorAll('select'))
      menu.onchange = () => choose(calls, { [menu.name]: menu.selectedIndex });
  }

  close(): void {
    this.element.open = false;
  }

  show(entries: Entries): void {
    const { element } = this;
    setText(find(element, 'summary', HTMLElement), entries.choicesTitle);
    showColumns(element, entries);
    // A table has these menus for its headings.
    for (const name of COLUMN_MENUS)
      menuIn(element, name).parentElement?.toggleAttribute('hidden', entries.isTable);
    menuIn(element, 'skip').selectedIndex = entries.skip;
    this.wholeLines.checked = entries.wholeLines;
    if (entries.needsChoices) element.open = true;
  }
}
