// The field that holds the list. A long list is edited a part at a time, since a browser takes most
// of a minute to lay out a field of 100,000 lines.
import {
  VIEW_LIST_FIELD_LINES as PART_LINES,
  VIEW_PASTE_ALONE,
  VIEW_PASTE_IN_FIELD,
} from '#bindings/constants';
import { find } from '../../widgets/dom';
import { Pager } from './pager';

export interface FieldUser {
  edited(text: string): void;
  /** Gives a ViewPasteRoute. */
  route(text: string, replacesAll: boolean): number;
  /** A paste was not for the field. This is the new list. */
  replace(text: string): void;
}

export class ListField {
  readonly area: HTMLTextAreaElement;
  private readonly pager: Pager;
  /** The lines that are not on show. */
  private before: string[] = [];
  private after: string[] = [];

  constructor(root: HTMLElement, user: FieldUser) {
    const area = (this.area = find(root, 'textarea', HTMLTextAreaElement));
    this.pager = new Pager(find(root, 'textarea + .spinner-pager', HTMLElement), 'Lines', (step) =>
      this.show(
        this.wholeWith(area.value),
        this.before.length + (step < 0 ? -PART_LINES : this.linesOnShow()),
      ),
    );
    area.oninput = () => {
      this.showRange();
      user.edited(this.wholeWith(area.value));
    };
    area.onpaste = (event) => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      const before = [...this.before, area.value.slice(0, area.selectionStart)].join('\n');
      const after = [area.value.slice(area.selectionEnd), ...this.after].join('\n');
      const route = user.route(text, before + after === '');
      if (route === VIEW_PASTE_IN_FIELD) return;
      event.preventDefault();
      user.replace(route === VIEW_PASTE_ALONE ? text : before + text + after);
    };
    // Cells can be dragged here from a spreadsheet.
    area.ondrop = (event) => {
      if (!event.dataTransfer || event.dataTransfer.types.includes('Files')) return;
      const text = event.dataTransfer.getData('text/plain');
      if (user.route(text, area.value === '') !== VIEW_PASTE_ALONE) return;
      event.preventDefault();
      user.replace(text);
    };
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
    this.pager.element.before(area);
    if (hasFocus) area.focus();
  }

  private wholeWith(part: string): string {
    return [...this.before, part, ...this.after].join('\n');
  }

  private linesOnShow(): number {
    return this.area.value.split('\n').length;
  }

  private showRange(): void {
    this.pager.show(this.before.length, this.linesOnShow(), this.after.length);
  }
}
