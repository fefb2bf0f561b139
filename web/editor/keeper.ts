// Keeps the editor's draft, and runs its clock.
//
// A tab that is closing gets no time to store anything. So the draft is written straight after each
// change, and until it is stored the browser asks before it lets the tab go.
import { VIEW_EDITOR_TICK_MS } from '#bindings/constants';
import type { LevelsEngine } from '../board/screen';

export class Keeper {
  private isWriting = false;
  private isBehind = false;
  private timer = 0;

  /** `onKept` is called each time that the storage has caught up. */
  constructor(
    private readonly engine: LevelsEngine,
    private readonly signal: AbortSignal,
    private readonly onKept: () => void,
  ) {
    const holdTab = (event: BeforeUnloadEvent): void => {
      if (!(signal.aborted ? engine.fault : this.isAtRisk())) return;
      event.preventDefault();
      event.returnValue = true; // for Chrome before 119
    };
    addEventListener('beforeunload', holdTab);
    // Another tab may have taken over the draft meanwhile.
    addEventListener('focus', () => this.keep(), { signal });
    signal.addEventListener('abort', () => {
      clearInterval(this.timer);
      // Back may leave work that is only in memory, where the Levels page still offers it.
      if (!this.isAtRisk()) removeEventListener('beforeunload', holdTab);
    });
  }

  keep(): void {
    this.timer ||= setInterval(() => this.tick(), VIEW_EDITOR_TICK_MS);
    this.isBehind = true;
    if (!this.isWriting) void this.write();
  }

  private async write(): Promise<void> {
    const { engine, signal } = this;
    this.isWriting = true;
    while (this.isBehind && !signal.aborted) {
      await engine.change(() => {
        this.isBehind = false;
        engine.calls.web_editor_keep_draft();
      });
    }
    this.isWriting = false;
    if (!signal.aborted && !engine.fault) this.onKept();
  }

  /** A tick would write a draft that waits, without a look at what other tabs have saved. */
  private tick(): void {
    if (this.isBehind || this.engine.calls.web_editor_tick(performance.now() / 1000)) return;
    clearInterval(this.timer);
    this.timer = 0;
  }

  private isAtRisk(): boolean {
    const { fault, calls } = this.engine;
    return (this.isWriting || !!fault) && calls.web_editor_level().isModified;
  }
}
