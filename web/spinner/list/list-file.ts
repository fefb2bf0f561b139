// The file that the list came from. A worker reads it, since a workbook may take many seconds.
import { VIEW_SPINNER_FILE } from '#bindings/constants';
import { type Calls, spinnerModule } from '#bindings/spinner';
import type { GivenFile } from '../../bridge/files';
import { Remote, Stopped } from '../../bridge/remote';
import { alert, offerStop } from '../../widgets/dialogs';
import { find, make, setText } from '../../widgets/dom';
import { offer } from './reading';
import type { MaybeReadFile } from './types';

/** A reading that takes longer shows that it is under way. */
const PATIENCE_MS = 400;

export class ListFile {
  private readonly reader = new Remote(spinnerModule);
  private readonly menu: HTMLSelectElement;
  /** Kept for another sheet or encoding. */
  private given: GivenFile | null = null;
  private choice = 0;

  constructor(
    private readonly calls: Calls,
    private readonly element: HTMLElement,
  ) {
    this.menu = find(element, 'select', HTMLSelectElement);
    this.menu.onchange = () => this.reopen(this.menu.selectedIndex);
  }

  show(what: number): void {
    const file = this.calls.web_spinner_file();
    this.element.hidden = !file || !(file.remarks || file.hasMenu);
    if (!file) {
      this.given = null;
      return;
    }
    if (what & VIEW_SPINNER_FILE) {
      offer(this.menu, 0, file.choices);
      this.menu.selectedIndex = this.choice = 0;
    }
    setText(find(this.element, 'p', HTMLElement), file.remarks);
    setText(find(this.element, 'label span', HTMLElement), file.menuTitle);
    find(this.element, 'label', HTMLElement).hidden = !file.hasMenu;
  }

  async open(given: GivenFile, isPasted = false): Promise<void> {
    const read = await this.read(given, () =>
      this.reader.calls.web_spinner_read_file(given.path, isPasted),
    );
    if (!read) return;
    this.given = given;
    this.calls.web_spinner_take_file(read.text, JSON.stringify(read.file), false);
  }

  private async reopen(choice: number): Promise<void> {
    const { given } = this;
    if (!given) return;
    const file = JSON.stringify(this.calls.web_spinner_file());
    const read = await this.read(given, () =>
      this.reader.calls.web_spinner_reread_file(file, choice),
    );
    if (read && this.given === given) {
      this.choice = choice;
      this.calls.web_spinner_take_file(read.text, JSON.stringify(read.file), true);
    }
    if (!this.reader.isBusy) this.menu.selectedIndex = this.choice;
  }

  /** Null after a message, or Stop. The worker ends with its work, to give its memory back. */
  private async read(given: GivenFile, work: () => Promise<MaybeReadFile>): Promise<MaybeReadFile> {
    this.reader.stop();
    const endOffer = offerStop(
      {
        heading: 'Reading the List',
        body: given.path,
        choices: [{ id: 'stop', label: 'Stop', tone: 'ordinary' }],
      },
      make('progress', { 'aria-label': 'Reading' }),
      PATIENCE_MS,
      () => this.reader.stop(),
    );
    try {
      const [, read] = await Promise.all([this.reader.give([given]), work()]);
      this.reader.stop();
      return read;
    } catch (error) {
      if (error instanceof Stopped) return null;
      this.reader.stop();
      const heading = this.calls.web_spinner_unreadable() ?? '';
      void alert(heading, `It may be too large for this browser’s memory.\n\n${String(error)}`);
      return null;
    } finally {
      endOffer();
    }
  }
}
