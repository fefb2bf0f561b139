// A module on the page: its calls return at once, and its jobs are done on the spot.
import { alert } from '../widgets/dialogs';
import { askToPersist } from '../widgets/persistence';
import { motionIsReduced, recall, remember } from '../widgets/settings';
import { reportStorage } from '../widgets/storage-notice';
import { Channels } from './channels';
import type { Saved } from './database';
import { Disk, type Folder } from './disk';
import { type GivenFile, giveFiles, takeFile } from './files';
import { holders } from './home';
import { Instance } from './instance';
import { type Argument, compile, type Message, type Module } from './module';
import { speaker } from './speaker';

/** The starter levels come unasked, and a draft while the user is drawing. */
function isUsersWork({ folder, revision, path }: Saved): boolean {
  return folder !== 'store' || (revision > 1 && !path.endsWith('.draft'));
}

export class Engine<Calls> extends Channels {
  readonly calls: Calls;
  /** Called when another tab or a worker has changed the folders. */
  onNews: (() => void) | null = null;
  /** Why what the last change wrote is only in memory, or null if all is stored. */
  fault: Error | null = null;
  private instance!: Instance;
  private disk: Disk | null = null;
  private waiting: Message[] = [];
  /** Messages wait while this is above 0. */
  private holds = 0;
  private isChanging = false;
  private writes = 0;

  private constructor(module: Module<Calls>) {
    super();
    const bind = (name: string) => [name, (...args: Argument[]) => this.call(name, args)] as const;
    this.calls = Object.fromEntries(Object.keys(module.results).map(bind)) as Calls;
  }

  /** It sees those folders of the user's data. */
  static async start<Calls>(module: Module<Calls>, folders: Folder[] = []): Promise<Engine<Calls>> {
    const engine = new Engine(module);
    engine.instance = await Instance.start(module, compile(module.name), {
      inWorker: false,
      recall,
      remember,
      motionIsReduced,
      speaker,
      tell: (message) => engine.waiting.push(message),
      synced: () => engine.noteWrite(),
    });
    if (folders.length > 0) {
      const disk = new Disk(engine.instance.files, folders, () => void engine.refresh());
      engine.disk = disk;
      holders.add(() => disk.unsaved());
      // A tab that was frozen, or kept for Back, has missed the news.
      document.addEventListener('visibilitychange', () => document.hidden || void engine.refresh());
      await engine.refresh();
    }
    return engine;
  }

  /**
   * Any call that may write a file is made in `work`, which sees what other tabs have saved. What
   * the sessions say comes once it is saved. If it can't be, the user is told that instead.
   */
  async change<Result>(work: () => Result): Promise<Result> {
    if (!this.disk) return work();
    let said: Message[] = [];
    let hasWritten = false;
    const { result, fault, readFault, tookIn, gaveWay, saved } = await this.disk.change(() => {
      const { writes } = this;
      this.isChanging = true;
      this.holds++;
      try {
        return work();
      } finally {
        this.holds--;
        this.isChanging = false;
        said = this.waiting.splice(0);
        hasWritten = this.writes > writes;
      }
    });
    this.fault = fault;
    const cause = fault ?? readFault;
    const retry = (): Promise<void> => this.refresh();
    reportStorage(
      this,
      cause ? { fault: cause, retry, isPrecious: !!fault, isUnread: !fault } : null,
    );
    if (saved.some(isUsersWork)) void askToPersist();
    if (gaveWay)
      void alert(
        'A Change Was Not Kept',
        'It could not be saved at the time. The storage has another version of the same thing, which stays.',
      );
    const claims = (message: Message): boolean => hasWritten && message.kind === 'note';
    this.waiting.push(...said.filter((message) => !(fault && claims(message))));
    this.flush();
    if (tookIn) this.onNews?.();
    return result;
  }

  /** Takes in what others have saved, and saves anything that is left over. */
  refresh(): Promise<void> {
    return this.change(() => undefined);
  }

  /** As giveFiles(). */
  give(given: GivenFile[]): void {
    giveFiles(this.instance.files, given);
  }

  /** A file that C has written outside the user's data, which is then removed. */
  take(path: string): Uint8Array<ArrayBuffer> {
    return takeFile(this.instance.files, path);
  }

  private noteWrite(): void {
    this.writes++;
    this.disk?.touch();
    if (!this.isChanging) void this.refresh();
  }

  private call(name: string, args: Argument[]): unknown {
    const result = this.instance.call(name, args);
    this.flush();
    return result;
  }

  /** A listener may make calls, whose own messages keep their place in the line. */
  private flush(): void {
    if (this.holds > 0) return;
    this.holds++;
    try {
      for (let message; (message = this.waiting.shift());) this.deliver(message);
    } finally {
      this.holds--;
    }
  }
}
