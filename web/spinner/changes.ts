// The way to the session's calls that may write. They are made in the order of asking.
import type { SpinnerEngine } from './engine';

export class Changes {
  private pending = 0;

  constructor(private readonly engine: SpinnerEngine) {}

  /** For a call that opens, saves or removes a list. */
  async toWheels<Result>(work: () => Result): Promise<Result> {
    this.pending++;
    try {
      return await this.engine.change(work);
    } finally {
      this.pending--;
    }
  }

  /** For a call that changes whose turn it is. A list that is not saved need not wait for files. */
  toTurns<Result>(work: () => Result): Promise<Result> {
    const waits = this.pending > 0 || this.engine.calls.web_spinner_has_record();
    return waits ? this.toWheels(work) : Promise.resolve(work());
  }

  /** For a call that ends things. It is made at once, and again after any that may yet start one. */
  toEnd<Result>(work: () => Result): Result {
    if (this.pending > 0) void this.toWheels(work);
    return work();
  }
}
