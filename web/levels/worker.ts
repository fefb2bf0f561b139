// Long work on the store. It has a worker of its own, and a dialog once it is taking a while.
import { type Calls, levelsModule } from '#bindings/levels';
import type { Message } from '../bridge/module';
import { isOutOfMemory, Remote } from '../bridge/remote';
import type { Question } from '../bridge/types';
import { offerStop } from '../widgets/dialogs';
import { make, setText } from '../widgets/dom';
import { explainStorageFault } from '../widgets/storage-notice';

export interface Progress {
  /** Below 0 while it is not known. */
  fraction: number;
  text: string;
}

export interface Job<Result> {
  /** To show with the progress. */
  question: Question;
  secondsBeforeProgress: number;
  progressAt(done: number, total: number): Progress;
  /** The worker has opened the store. */
  work(remote: Remote<Calls>): Promise<Result>;
  /** For the page to do once the worker has gone, however that was, and before the dialog goes. */
  catchUp?(): Promise<void>;
}

/** What the worker says waits until the progress has gone, or it would go with that dialog. */
class StoreWorker extends Remote<Calls> {
  private readonly held: Message[] = [];

  protected override deliver(message: Message): void {
    if (message.kind === 'progress') super.deliver(message);
    else this.held.push(message);
  }

  speak(): void {
    this.held.splice(0).forEach((message) => super.deliver(message));
  }
}

/** Returns what closes the dialog. */
function showProgress(job: Job<unknown>, remote: StoreWorker): () => void {
  const bar = make('progress');
  const label = make('span', {}, job.progressAt(0, 0).text);
  remote.onProgress = (done, total) => {
    const { fraction, text } = job.progressAt(done, total);
    // Reading My Levels afterwards reports too, and must not send the bar back.
    if (fraction < bar.position) return;
    setText(label, text);
    if (fraction >= 0) bar.value = fraction;
  };
  const content = make('label', { class: 'field' }, label, bar);
  return offerStop(job.question, content, job.secondsBeforeProgress * 1000, () => remote.stop());
}

/** Fails with Stopped if the user stops it. */
export async function inWorker<Result>(job: Job<Result>): Promise<Result> {
  const remote = new StoreWorker(levelsModule, ['store']);
  const closeProgress = showProgress(job, remote);
  try {
    const failure = await remote.changes.web_levels_open();
    if (failure) throw new Error(failure);
    return await job.work(remote);
  } finally {
    remote.stop();
    await job.catchUp?.();
    closeProgress();
    remote.speak();
  }
}

export function explainFailure(failure: Error): string {
  if (failure.name === 'Error') return failure.message;
  return isOutOfMemory(failure)
    ? 'There is not enough memory for these levels. Try fewer at a time.'
    : explainStorageFault(failure);
}
