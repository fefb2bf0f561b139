// Fields for whole numbers.
import type { Calls } from '#bindings/codes';
import { bindActions, find, setText } from '../widgets/dom';

/** `step` gets 1 or -1, from the arrow keys in the field and from any buttons beside it. */
export function bindSteps(field: HTMLInputElement, step: (by: number) => void): void {
  if (field.parentElement)
    bindActions(field.parentElement, { fewer: () => step(-1), more: () => step(1) });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  });
}

/** How many to make. A count that can't be is refused, and never silently changed. */
export class CountField {
  readonly field: HTMLInputElement;
  private readonly fault: HTMLElement;

  constructor(
    root: HTMLElement,
    private readonly calls: Calls,
    private readonly most: number,
  ) {
    this.field = find(root, '[name=count]', HTMLInputElement);
    this.fault = find(root, '.codes-count-fault', HTMLElement);
    this.field.onchange = () => this.tidy(this.field.value);
    this.field.oninput = () => this.showFault(null);
    bindSteps(this.field, (by) => {
      const count = this.read();
      if (count !== null) this.tidy(String(Math.max(1, Math.min(count + by, most))));
    });
  }

  /** Null after it has said what is wrong. */
  read(): number | null {
    const checked = this.calls.web_codes_check_count(this.field.value, this.most);
    this.showFault('fault' in checked ? checked.fault : null);
    if ('count' in checked) return checked.count;
    this.field.focus();
    return null;
  }

  private tidy(typed: string): void {
    const checked = this.calls.web_codes_check_count(typed, this.most);
    if ('figure' in checked) this.field.value = checked.figure;
  }

  private showFault(fault: string | null): void {
    setText(this.fault, fault);
    this.field.setAttribute('aria-invalid', String(fault !== null));
  }
}
