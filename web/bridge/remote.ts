// A module in a worker of its own, for long work. A static host can't be asked for the headers that
// threads need, so a worker shares no memory: it holds whole sessions, and waits for their jobs.
import { allSettings, motionIsReduced, rememberWhole } from '../widgets/settings';
import { Channels } from './channels';
import type { Folder } from './disk';
import type { GivenFile } from './files';
import { type Argument, compile, type Module, type Promised } from './module';
import type { Frame, Reply, Request, Task } from './requests';

/** What a request fails with if its worker is stopped first. The page ignores it if unhandled. */
export class Stopped extends Error {
  override name = 'Stopped';
}

/** A module that gets no more memory aborts, and the browser's own refusal is a RangeError. */
export function isOutOfMemory({ name }: Error): boolean {
  return name === 'RuntimeError' || name === 'RangeError';
}

type Pictures<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => unknown
    ? (...args: Args) => Promise<ImageBitmap>
    : never;
};

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class Remote<Calls> extends Channels {
  /** Requests are answered in order, each after its messages. */
  readonly calls: Promised<Calls>;
  /** The same, for calls that read or write the folders. If it can't be saved, one fails. */
  readonly changes: Promised<Calls>;
  private worker: Worker | null = null;
  private started: Promise<unknown> = Promise.resolve();
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;

  /** The worker starts at the first request, and afresh at the first after stop(). */
  constructor(
    private readonly module: Module<Calls>,
    private readonly folders: Folder[] = [],
  ) {
    super();
    this.calls = this.bind((name, args) => ({ kind: 'call', name, args })) as Promised<Calls>;
    this.changes = this.bind((name, args) => ({ kind: 'change', name, args })) as Promised<Calls>;
  }

  /** The calls again, each giving what it drew on web_canvas(). */
  draw(frame: Frame): Pictures<Calls> {
    return this.bind((name, args) => ({ kind: 'draw', name, args, frame })) as Pictures<Calls>;
  }

  async give(given: GivenFile[]): Promise<void> {
    await this.request({ kind: 'give', given });
  }

  take(path: string): Promise<Uint8Array<ArrayBuffer>> {
    return this.request({ kind: 'take', path }) as Promise<Uint8Array<ArrayBuffer>>;
  }

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  /** Ends the worker, with its sessions, its memory and any change that it has not saved. */
  stop(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = null;
    this.pending.forEach((pending) => pending.reject(reason));
    this.pending.clear();
  }

  private bind(taskOf: (name: string, args: Argument[]) => Task): object {
    const bound = (name: string) => [
      name,
      (...args: Argument[]) => this.request(taskOf(name, args)),
    ];
    return Object.fromEntries(Object.keys(this.module.results).map(bound)) as object;
  }

  private start(): Worker {
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    const fail = (error: Error): void => void (this.worker === worker && this.stop(error));
    const { module, folders } = this;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.worker === worker && this.hear(data);
    worker.onerror = (event) => fail(new Error(event.message || 'A worker could not be started.'));
    this.started = compile(module.name).then((code) => {
      const task: Task = {
        kind: 'start',
        module: module.name,
        code,
        folders,
        settings: allSettings(),
      };
      worker.postMessage({ id: 0, task, motionIsReduced: false } satisfies Request);
    }, fail);
    return worker;
  }

  private request(task: Task): Promise<unknown> {
    const worker = (this.worker ??= this.start());
    const request: Request = { id: ++this.lastId, task, motionIsReduced: motionIsReduced() };
    void this.started.then(() => worker.postMessage(request));
    return new Promise((resolve, reject) => this.pending.set(request.id, { resolve, reject }));
  }

  private hear(reply: Reply): void {
    if (reply.kind === 'remember') return rememberWhole(reply.key, reply.old, reply.text);
    if (reply.kind !== 'result' && reply.kind !== 'failure') return this.deliver(reply);
    const pending = this.pending.get(reply.id);
    this.pending.delete(reply.id);
    if (reply.kind === 'result') return pending?.resolve(reply.result);
    const error = Object.assign(new Error(reply.message), { name: reply.name });
    if (pending) pending.reject(error);
    else this.stop(error); // it could not start
  }
}
