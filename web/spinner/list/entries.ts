// The entries, as text or as a table, what is said of them, and the ways to replace them.
import {
  VIEW_SPINNER_AWAIT_PAUSE,
  VIEW_SPINNER_FILE,
  VIEW_SPINNER_PAUSE_MS,
  VIEW_SPINNER_RAFFLE,
  VIEW_SPINNER_REMARKS,
  VIEW_SPINNER_TEXT,
} from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import type { GivenFile } from '../../bridge/files';
import { alert } from '../../widgets/dialogs';
import { bindActions, find, fromTemplate, setText } from '../../widgets/dom';
import { chooseFiles } from '../../widgets/transfer';
import markup from './entries.html';
import { ListField } from './list-field';
import { ListFile } from './list-file';
import { ReadingChoices } from './reading';
import { EntryTable } from './table';

/** In characters. A longer paste is read as a file is, off the page. */
const LONG = 50000;

export class EntriesEditor {
  readonly element = fromTemplate(markup);
  private readonly field: ListField;
  private readonly table: EntryTable;
  private readonly file: ListFile;
  private readonly choices: ReadingChoices;
  private pause = 0;

  /** `divert` is offered each file first, and says whether it was something other than a list. */
  constructor(
    private readonly calls: Calls,
    private readonly divert: (file: GivenFile) => Promise<boolean>,
  ) {
    const { element } = this;
    this.field = new ListField(element, {
      edited: calls.web_spinner_edit,
      route: calls.web_spinner_route_paste,
      replace: (text) => this.paste(text),
    });
    this.table = new EntryTable(calls);
    this.field.area.before(this.table.element);
    this.file = new ListFile(calls, find(element, '.spinner-file', HTMLElement));
    this.choices = new ReadingChoices(calls, find(element, 'details', HTMLDetailsElement));
    bindActions(element, {
      paste: () => this.pasteClipboard(),
      open: () => this.chooseFile(),
      'edit-as-text': () => {
        calls.web_spinner_edit_as_text();
        this.takeFocus();
      },
      clear: () => {
        calls.web_spinner_clear_entries();
        this.takeFocus();
      },
    });
  }

  show(what: number): void {
    if (what & VIEW_SPINNER_TEXT) this.showNewList();
    else if (what & (VIEW_SPINNER_REMARKS | VIEW_SPINNER_RAFFLE)) this.table.showRows();
    if (what & (VIEW_SPINNER_FILE | VIEW_SPINNER_REMARKS)) this.file.show(what);
    if (what & VIEW_SPINNER_REMARKS) this.showRemarks();
    if (what & VIEW_SPINNER_AWAIT_PAUSE) {
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.calls.web_spinner_read_edits(), VIEW_SPINNER_PAUSE_MS);
    }
  }

  takeFocus(): void {
    if (this.table.element.hidden) this.field.area.focus();
    else this.table.takeFocus();
  }

  /** In place of the list. */
  paste(text: string): void {
    if (text.length <= LONG) this.calls.web_spinner_paste(text);
    else void this.file.open({ path: 'Pasted text', bytes: new TextEncoder().encode(text) }, true);
  }

  async chooseFile(): Promise<void> {
    await this.openFiles(await chooseFiles('file'));
  }

  async openFiles([first]: GivenFile[]): Promise<void> {
    if (first && !(await this.divert(first))) await this.file.open(first);
  }

  private showNewList(): void {
    const { isTable } = this.calls.web_spinner_entries();
    this.field.show(isTable ? '' : (this.calls.web_spinner_text() ?? ''));
    this.field.area.hidden = isTable;
    find(this.element, '[data-action=edit-as-text]', HTMLElement).hidden = !isTable;
    this.table.turnTo(0);
    this.choices.close();
  }

  private showRemarks(): void {
    const entries = this.calls.web_spinner_entries();
    const remarks = find(this.element, '#spinner-remarks', HTMLElement);
    setText(remarks, entries.remarks);
    remarks.classList.toggle('fault', entries.hasFault);
    this.field.area.setAttribute('aria-invalid', String(entries.hasFault));
    this.choices.show(entries);
    if (entries.isTable) this.table.showColumns(entries);
  }

  private async pasteClipboard(): Promise<void> {
    let text: string;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      const body = 'This browser does not let the page read the clipboard. Paste into the list.';
      return alert('Could Not Paste', body);
    }
    this.paste(text);
  }
}
