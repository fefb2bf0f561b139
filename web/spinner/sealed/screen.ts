// The way into a sealed raffle or a receipt. The screen itself is fetched when it is first needed.
//
// Under #/spinner/sealed a receipt is at link/DIGITS, at earlier/ID or, until a reload, at file.
import type { GivenFile } from '../../bridge/files';
import { alert } from '../../widgets/dialogs';
import { make } from '../../widgets/dom';
import type { ShortcutGroup } from '../../widgets/keys';
import { go } from '../../widgets/place';
import { chooseFiles } from '../../widgets/transfer';
import { backToWheel, type Cover } from '../covers';
import type { SpinnerEngine } from '../engine';
import { isReceipt } from './recognize';
import type { Steps } from './steps';

export class SealedScreen implements Cover {
  readonly element = make('div');
  private steps: Steps | null = null;
  private file: GivenFile | null = null;

  constructor(private readonly engine: SpinnerEngine) {}

  async enter([kind, name = '']: string[]): Promise<void> {
    const steps = await this.load();
    if (!this.element.isConnected) return;
    if (!steps) backToWheel();
    else if (kind === 'link') await steps.checkLink(`receipt=${name}`);
    else if (kind === 'earlier') await steps.checkEarlier(name);
    else if (kind !== 'file') await steps.host();
    else if (this.file) await steps.checkFile(this.file);
    else backToWheel();
  }

  leave(): void {
    this.steps?.leave();
  }

  refresh(): void {
    this.steps?.refresh();
  }

  takeFocus(): void {
    this.steps?.takeFocus();
  }

  shortcuts(): ShortcutGroup[] {
    return this.steps?.shortcuts() ?? [];
  }

  /** Asked once, at the start. If so, the page opens on this screen. */
  isUnderWay(): boolean {
    return this.engine.calls.web_sealed_is_under_way();
  }

  checkReceipt(): void {
    void chooseFiles('file').then(([file]) => file && this.check(file));
  }

  /** The fragment starts with "receipt=". It stays in the address, so a reload checks it again. */
  openLink(fragment: string): Promise<void> {
    go(['spinner', 'sealed', 'link', fragment.slice('receipt='.length)], 'replace');
    return Promise.resolve();
  }

  /** Offered each file that is opened or dropped. False leaves it to be read as a list. */
  takeFile(file: GivenFile): Promise<boolean> {
    const isTaken = isReceipt(file);
    if (isTaken) this.check(file);
    return Promise.resolve(isTaken);
  }

  private check(file: GivenFile): void {
    this.file = file;
    go(['spinner', 'sealed', 'file']);
  }

  /** Null after a message. */
  private async load(): Promise<Steps | null> {
    const code = await import('./steps').catch(() => null);
    if (code) this.steps ??= new code.Steps(this.engine, this.element, () => this.checkReceipt());
    else void alert('Could Not Fetch This Part of Tessera', 'Check the connection, and reload.');
    return this.steps;
  }
}
