// The screen of a sealed raffle.
import type { GivenFile } from '../../bridge/files';
import { make } from '../../widgets/dom';
import type { ShortcutGroup } from '../../widgets/keys';
import { backToWheel, type Cover } from '../covers';
import type { SpinnerEngine } from '../engine';

export class SealedScreen implements Cover {
  private readonly back = make('button', { 'data-icon': 'arrow-left', 'aria-label': 'Back' });
  readonly element = make('div', {}, this.back);

  constructor(readonly engine: SpinnerEngine) {
    this.back.onclick = backToWheel;
  }

  enter(): void {}

  takeFocus(): void {
    this.back.focus();
  }

  shortcuts(): ShortcutGroup[] {
    return [];
  }

  /** Asked once, at the start. If so, the page opens on this screen. */
  isUnderWay(): boolean {
    return false;
  }

  checkReceipt(): void {}

  /** The fragment starts with "receipt=". */
  async openLink(_fragment: string): Promise<void> {}

  /** Offered each file that is opened or dropped. False leaves it to be read as a list. */
  takeFile(_file: GivenFile): Promise<boolean> {
    return Promise.resolve(false);
  }
}
