// Asking a worker for things.
import { isOutOfMemory, Stopped } from '../bridge/remote';

/** Returns what asks for `work`. However often it is asked while it runs, it runs once more. */
export function coalesced(work: () => Promise<void>): () => void {
  let isWanted = false;
  let isRunning = false;
  const run = async (): Promise<void> => {
    isRunning = true;
    isWanted = false;
    try {
      await work();
    } finally {
      isRunning = false;
      if (isWanted) void run();
    }
  };
  return () => {
    if (isRunning) isWanted = true;
    else void run();
  };
}

/** Why a worker failed. One that was stopped did not, and that is thrown again. */
export function explainFailure(error: unknown): string {
  if (error instanceof Stopped) throw error;
  const failure = error as Error;
  return isOutOfMemory(failure)
    ? 'This browser ran out of memory. Try fewer codes or smaller files, or the tessera command.'
    : failure.message;
}
