// Keeps the user's inputs in order. A change waits for the disk, and a key that is pressed meanwhile
// must not move the choice from under it.
import type { Calls } from '#bindings/levels';
import type { LevelsEngine } from '../board/screen';

type Input = (calls: Calls) => unknown;

export class Inputs {
  private readonly waiting: Input[] = [];
  private isSaving = false;

  constructor(readonly engine: LevelsEngine) {}

  /** At once, unless an earlier change is still being saved. */
  run(input: Input): void {
    if (this.isSaving) this.waiting.push(input);
    else input(this.engine.calls);
  }

  /** For an input that may write a file. */
  change(input: Input): void {
    this.run((calls) => {
      this.isSaving = true;
      void this.engine.change(() => input(calls)).finally(() => this.catchUp());
    });
  }

  private catchUp(): void {
    this.isSaving = false;
    for (const input of this.waiting.splice(0)) this.run(input);
  }
}
