// The search field of My Levels.
import { announce } from '../../widgets/notes';
import type { Inputs } from '../inputs';

const PAUSE_MS = 150;
/** Not a setting: in a new tab, or in next week's visit, an old search would hide levels. */
const ITEM = 'tessera-level-search';

function keptText(): string {
  try {
    return sessionStorage.getItem(ITEM) ?? '';
  } catch {
    return '';
  }
}

function keepText(text: string): void {
  try {
    sessionStorage.setItem(ITEM, text);
  } catch {
    // The search works all the same, until a reload.
  }
}

export class Search {
  private timer = 0;

  /** `leave` puts the focus on the levels. */
  constructor(
    readonly field: HTMLInputElement,
    private readonly inputs: Inputs,
    leave: () => void,
  ) {
    field.value = keptText();
    if (field.value) this.search();
    field.oninput = () => {
      keepText(field.value);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.search(), PAUSE_MS);
    };
    field.onkeydown = (event) => {
      if (event.isComposing || !['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
      event.preventDefault();
      if (event.key === 'Escape') this.clear();
      this.search();
      inputs.run(leave);
    };
  }

  clear(): void {
    clearTimeout(this.timer);
    this.field.value = '';
    keepText('');
  }

  announceFound(): void {
    if (document.activeElement === this.field)
      announce(this.inputs.engine.calls.web_levels_found() ?? '');
  }

  private search(): void {
    clearTimeout(this.timer);
    this.inputs.run((calls) => calls.web_levels_search(this.field.value));
  }
}
