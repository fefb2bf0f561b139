// The offer to bring back a list that has been replaced.
import {
  VIEW_SPINNER_AWAIT_PAUSE,
  VIEW_SPINNER_FILE,
  VIEW_SPINNER_OFFER_UNDO,
  VIEW_SPINNER_UNDO_SECONDS,
} from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import { note } from '../widgets/notes';
import type { Changes } from './changes';

const TYPED = VIEW_SPINNER_FILE | VIEW_SPINNER_AWAIT_PAUSE;

export class UndoOffer {
  /** Null unless the offer stands, which it may after its note has gone. */
  private removeNote: (() => void) | null = null;

  constructor(
    private readonly calls: Calls,
    private readonly changes: Changes,
  ) {}

  /** Typing withdraws it, since what is typed could not be brought back in turn. */
  show(what: number): void {
    if ((what & TYPED) === TYPED) this.withdraw();
    if (!(what & VIEW_SPINNER_OFFER_UNDO)) return;
    this.withdraw();
    const text = this.calls.web_spinner_undo_offer();
    const offer = {
      label: 'Undo',
      accept: () => this.accept(),
      seconds: VIEW_SPINNER_UNDO_SECONDS,
    };
    if (text) this.removeNote = note(text, offer);
  }

  /** False if there is no offer. */
  accept(): boolean {
    if (!this.removeNote) return false;
    this.withdraw();
    void this.changes.toWheels(this.calls.web_spinner_undo);
    return true;
  }

  withdraw(): void {
    this.removeNote?.();
    this.removeNote = null;
  }
}
