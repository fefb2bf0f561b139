// The way between the parts of a long list.
import { bindActions, find, setEnabled, setText } from '../../widgets/dom';

export class Pager {
  /** `turn` gets -1 or 1. */
  constructor(
    readonly element: HTMLElement,
    private readonly noun: string,
    turn: (step: number) => void,
  ) {
    bindActions(element, { earlier: () => turn(-1), later: () => turn(1) });
  }

  /** How many come before the part, are in it, and follow it. */
  show(before: number, shown: number, after: number): void {
    const { element } = this;
    element.hidden = before + after === 0;
    const range = [before + 1, before + shown].map((number) => number.toLocaleString('en'));
    setText(find(element, 'span', HTMLElement), `${this.noun} ${range.join(' to ')}`);
    setEnabled(find(element, '[data-action=earlier]', HTMLElement), before > 0);
    setEnabled(find(element, '[data-action=later]', HTMLElement), after > 0);
  }
}
