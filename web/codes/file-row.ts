// The row that chooses the file of one filter.
import type { GivenFile } from '../bridge/files';
import { bindActions, find, setText } from '../widgets/dom';
import { chooseFiles } from '../widgets/transfer';
import type { Filter } from './shape-files';
import type { ShapeSession } from './shape-session';

export class FileRow {
  private readonly row: HTMLElement;
  private readonly detail: HTMLElement;
  private readonly hint: string | null;

  constructor(
    root: HTMLElement,
    private readonly role: Filter,
    private readonly session: ShapeSession,
  ) {
    this.row = find(root, `[data-filter=${role}]`, HTMLElement);
    this.detail = find(this.row, 'small', HTMLElement);
    this.hint = this.detail.textContent;
    bindActions(this.row, {
      choose: async () => (await chooseFiles('file')).forEach((file) => this.use(file)),
      remove: () => {
        this.takeFocus();
        this.use(null);
      },
    });
  }

  /** A filter must fail aloud, and never lapse. */
  get fault(): string | null {
    const { files } = this.session;
    if (!files.isForgotten(this.role)) return null;
    return `Choose “${files.nameOf(this.role)}” again, or stop using it: the page keeps no copy.`;
  }

  takeFocus(): void {
    find(this.row, '[data-action=choose]', HTMLElement).focus();
  }

  show(): void {
    const name = this.session.files.nameOf(this.role);
    setText(this.detail, this.fault ? `Choose “${name}” again` : (name ?? this.hint));
    this.detail.className = this.fault ? 'fault' : name ? '' : 'dim';
    find(this.row, '[data-action=remove]', HTMLElement).hidden = name === null;
  }

  private use(file: GivenFile | null): void {
    this.session.useFilter(this.role, file, () => this.show());
  }
}
