// Runs the sessions' searches in one worker, so that together they keep to one budget of memory.
// The latest goes first: a hint in a playtest interrupts the editor's search, which then starts again.
import { TSR_SOLVE_OUT_OF_MEMORY } from '#bindings/constants';
import { levelsModule } from '#bindings/levels';
import { Remote, Stopped } from '../bridge/remote';
import { note } from '../widgets/notes';
import type { LevelsEngine } from './screen';
import type { MaybeAnswer, Search } from './types';

/** A worker that has grown past this is replaced, which alone gives its memory back. */
const MOST_IDLE_MEBIBYTES = 64;
/** An unwanted search may take this long to end by itself, which is quicker than a new worker. */
const GRACE_MS = 100;

class Solver {
  private readonly remote = new Remote(levelsModule);
  /** The last is the one to run. */
  private wanted: Search[] = [];
  private isWorking = false;
  private grace = 0;
  private running: Search | null = null;

  constructor(private readonly engine: LevelsEngine) {
    engine.receive('search', (search: Search) => {
      this.wanted.push(search);
      this.reconsider();
    });
    engine.receive('stop-search', (id: number) => {
      this.finish(id, null);
      this.reconsider();
    });
    engine.calls.web_board_solve_remotely();
    this.warmUp();
  }

  /** So that an easy board is answered at once. If it fails, the next search says so. */
  private warmUp(): void {
    this.remote.calls.web_board_mebibytes_held().catch(() => undefined);
  }

  private reconsider(): void {
    if (!this.isWorking) void this.work();
    else if (this.running && this.running !== this.wanted.at(-1))
      this.grace ||= window.setTimeout(() => this.remote.stop(), GRACE_MS);
  }

  private finish(id: number, answer: MaybeAnswer): void {
    if (!this.wanted.some((each) => each.id === id)) return;
    this.wanted = this.wanted.filter((each) => each.id !== id);
    const { calls } = this.engine;
    if (answer)
      calls.web_board_answer(id, answer.result, answer.moves, answer.solution, answer.found);
    else calls.web_board_abandon(id);
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.wanted.length > 0) {
      try {
        await this.remote.calls.web_board_mebibytes_held();
      } catch {
        this.remote.stop();
        note('The solver could not be started. Check the connection, and reload.');
        this.wanted.forEach(({ id }) => this.finish(id, null));
        break;
      }
      const search = this.wanted.at(-1);
      if (search) await this.run(search);
    }
    this.isWorking = false;
  }

  private async run(search: Search): Promise<void> {
    const { remote } = this;
    let bound = 0;
    remote.onProgress = (done) => {
      bound = done;
      if (this.wanted.includes(search)) this.engine.calls.web_board_report(search.id, done);
    };
    this.running = search;
    const { board, seconds, mebibytes, aim, moves } = search;
    const asked = remote.calls.web_board_search(board, seconds, mebibytes, aim, moves);
    const [answer, held] = await Promise.allSettled([
      asked,
      remote.calls.web_board_mebibytes_held(),
    ]);
    this.running = null;
    clearTimeout(this.grace);
    this.grace = 0;
    if (
      answer.status === 'rejected' ||
      held.status === 'rejected' ||
      held.value > MOST_IDLE_MEBIBYTES
    ) {
      remote.stop();
      this.warmUp();
    }
    if (answer.status === 'fulfilled') this.finish(search.id, answer.value);
    // Only a lack of memory ends a worker that has started.
    else if (!(answer.reason instanceof Stopped))
      this.finish(search.id, {
        result: TSR_SOLVE_OUT_OF_MEMORY,
        moves: bound,
        solution: null,
        found: 0,
      });
  }
}

/** Once, before any session searches. */
export function startSolver(engine: LevelsEngine): void {
  new Solver(engine);
}
