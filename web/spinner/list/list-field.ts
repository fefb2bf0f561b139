// The field that holds the list. A long list is edited a part at a time, since a browser takes most
// of a minute to lay out a field of 100,000 lines.
import { bindActions, find, setEnabled, setText } from '../../widgets/dom';

const PART_LINES = 1000;

/** A longer paste may be more than a list holds, however few its lines. */
const MOST_PASTED_CHARACTERS = 500000;

export interface FieldUser {
  edited(text: string): void;
  /** A paste was too long for the field. This is the whole list with it. */
  replace(text: string): void;
}

export class ListField {
  readonly area: HTMLTextAreaElement;
  private readonly pager: HTMLElement;
  /** The lines that are not on show. */
  private before: string[] = [];
  private after: string[] = [];

  constructor(root: HTMLElement, user: FieldUser) {
    const area = (this.area = find(root, 'textarea', HTMLTextAreaElement));
    this.pager = find(root, '.spinner-pager', HTMLElement);
    area.oninput = () => {
      this.showRange();
      user.edited(this.wholeWith(area.value));
    };
    area.onpaste = (event) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      const lines = text.split(/\r\n?|\n/, PART_LINES + 1).length;
      if (lines <= PART_LINES && text.length <= MOST_PASTED_CHARACTERS) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = area;
      user.replace(
        this.wholeWith(value.slice(0, selectionStart) + text + value.slice(selectionEnd)),
      );
    };
    bindActions(this.pager, {
      earlier: () => this.show(this.wholeWith(area.value), this.before.length - PART_LINES),
      later: () => this.show(this.wholeWith(area.value), this.before.length + this.linesOnShow()),
    });
  }

  show(text: string, firstLine = 0): void {
    const lines = text.split('\n');
    this.before = lines.splice(0, firstLine);
    const endsInPart = lines.length === PART_LINES + 1 && lines.at(-1) === '';
    this.after = endsInPart ? [] : lines.splice(PART_LINES);
    this.forgetEdits();
    this.area.value = lines.join('\n');
    this.area.setSelectionRange(0, 0);
    this.area.scrollTop = 0;
    this.showRange();
  }

  /** Chromium would undo them in the next text, unless the field has left the page meanwhile. */
  private forgetEdits(): void {
    const { area } = this;
    const hasFocus = area === document.activeElement;
    area.remove();
    this.pager.before(area);
    if (hasFocus) area.focus();
  }

  private wholeWith(part: string): string {
    return [...this.before, part, ...this.after].join('\n');
  }

  private linesOnShow(): number {
    return this.area.value.split('\n').length;
  }

  private showRange(): void {
    const { before, after, pager } = this;
    pager.hidden = before.length + after.length === 0;
    const [first, last] = [before.length + 1, before.length + this.linesOnShow()];
    const range = `Lines ${first.toLocaleString('en')} to ${last.toLocaleString('en')}`;
    setText(find(pager, 'span', HTMLElement), range);
    setEnabled(find(pager, '[data-action=earlier]', HTMLElement), before.length > 0);
    setEnabled(find(pager, '[data-action=later]', HTMLElement), after.length > 0);
  }
}
