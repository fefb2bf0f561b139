// The ways out of a run's worker: the clipboard, and a download.
import type { Calls } from '#bindings/codes';
import type { Remote } from '../bridge/remote';
import { alert } from '../widgets/dialogs';
import { note } from '../widgets/notes';
import { copyText, download } from '../widgets/transfer';
import { explainFailure } from './work';

/** Pieces are made into blobs as they come, which a browser may keep on its disk. */
const BLOB_BYTES = 8 << 20;

export interface OutletCalls {
  copy(ranges: string): Promise<string | null>;
  export(suffix: string): Promise<string | null>;
}

export class Outlets {
  /** What is under way, which needs the worker to last. */
  busy: Promise<void> | null = null;
  private outcome = '';

  constructor(
    private readonly remote: Remote<Calls>,
    private readonly calls: OutletCalls,
    private readonly onChanged: () => void,
  ) {
    remote.receive('note', (text: string) => void (this.outcome = text));
  }

  copy(ranges: number[][]): void {
    this.attempt('Could Not Copy', async () => {
      const text = this.calls.copy(JSON.stringify(ranges));
      const isCopied = await copyText(text);
      if ((await text) === null || isCopied) note(this.outcome);
    });
  }

  export(suffix: string): void {
    this.attempt('Could Not Export', async () => {
      const blobs: Blob[] = [];
      const pieces: Uint8Array<ArrayBuffer>[] = [];
      let size = 0;
      this.remote.receive('document', (piece: Uint8Array<ArrayBuffer>) => {
        pieces.push(piece);
        size += piece.length;
        if (size >= BLOB_BYTES * (blobs.length + 1)) blobs.push(new Blob(pieces.splice(0)));
      });
      const name = await this.calls.export(suffix);
      download(name ?? '', [...blobs.splice(0), ...pieces.splice(0)]);
      note(this.outcome);
    });
  }

  private attempt(heading: string, work: () => Promise<void>): void {
    if (this.busy) return;
    this.busy = work()
      .catch((error: unknown) => void alert(heading, explainFailure(error)))
      .finally(() => {
        this.busy = null;
        this.onChanged();
      });
    this.onChanged();
  }
}
