// One running copy of a module, on the page or in a worker.
import type { Imports } from '#bindings/imports';
import { canvasImports } from './canvas';
import { mendRename } from './files';
import { type FileSystem, Heap, type Runtime } from './heap';
import type { Argument, Message, Module, ValueKind } from './module';

/** What an instance needs from where it runs. */
export interface Host {
  inWorker: boolean;
  recall(key: string): string | null;
  remember(key: string, text: string | null): void;
  motionIsReduced(): boolean;
  /** As view/sound/speaker.h. A worker has none. */
  speaker?: { play(samples: Float32Array<ArrayBuffer>, at: number): void; hush(): void };
  tell(message: Message): void;
  /** A file has changed. */
  synced(): void;
}

function importsFor(host: Host, heap: Heap): Imports {
  const keyOf = (group: number, key: number): string => `${heap.text(group)}/${heap.text(key)}`;
  const send = (channel: number, value: unknown): void =>
    host.tell({ kind: 'value', channel: heap.text(channel), value });
  return {
    ...canvasImports(heap),
    web_recall: (group, key) => heap.newText(host.recall(keyOf(group, key))),
    web_remember: (group, key, text) => host.remember(keyOf(group, key), heap.textOrNull(text)),
    web_motion_is_reduced: () => Number(host.motionIsReduced()),
    web_play: (samples, count, at) => host.speaker?.play(heap.floats(samples, count), at),
    web_hush: () => host.speaker?.hush(),
    web_tell_changed: (channel, what) =>
      host.tell({ kind: 'changed', channel: heap.text(channel), what }),
    web_tell_announcement: (text) => host.tell({ kind: 'announcement', text: heap.text(text) }),
    web_tell_note: (text) => host.tell({ kind: 'note', text: heap.text(text) }),
    web_tell_alert: (heading, body) =>
      host.tell({ kind: 'alert', heading: heap.text(heading), body: heap.text(body) }),
    web_tell_json: (channel, json) => send(channel, JSON.parse(heap.text(json))),
    web_tell_bytes: (channel, bytes, size) => send(channel, heap.bytes(bytes, size).slice()),
    web_tell_progress: (done, total) => host.tell({ kind: 'progress', done, total }),
    web_tell_synced: () => host.synced(),
  };
}

export class Instance {
  readonly files: FileSystem;
  private readonly heap: Heap;

  private constructor(
    private readonly runtime: Runtime,
    private readonly results: Record<string, ValueKind>,
  ) {
    this.files = runtime.FS;
    mendRename(this.files);
    this.heap = new Heap(runtime);
  }

  static async start<Calls>(
    module: Module<Calls>,
    code: Promise<WebAssembly.Module>,
    host: Host,
  ): Promise<Instance> {
    const [loader, compiled] = await Promise.all([module.load(), code]);
    const web: Partial<Imports> = {};
    const runtime = await new Promise<Runtime>((resolve, reject) => {
      const instantiateWasm = (
        imports: WebAssembly.Imports,
        take: (made: object) => void,
      ): object => {
        WebAssembly.instantiate(compiled, imports).then(take).catch(reject);
        return {};
      };
      loader.default({ web, instantiateWasm }).then(resolve, reject);
    });
    const instance = new Instance(runtime, module.results);
    Object.assign(web, importsFor(host, instance.heap));
    instance.invoke('web_start', [Number(host.inWorker)]);
    return instance;
  }

  call(name: string, args: Argument[]): unknown {
    const isText = (arg: Argument): arg is string | null => typeof arg === 'string' || arg === null;
    const numbers = args.map((arg) => (isText(arg) ? this.heap.newText(arg) : Number(arg)));
    try {
      return this.decode(this.invoke(name, numbers), this.results[name]);
    } finally {
      args.forEach((arg, index) => isText(arg) && this.heap.free(numbers[index] ?? 0));
    }
  }

  private invoke(name: string, numbers: number[]): number {
    const exported = this.runtime[`_${name}`];
    if (!exported) throw new Error(`The module has no ${name}().`);
    return exported(...numbers) as number;
  }

  private decode(result: number, kind: ValueKind | undefined): unknown {
    switch (kind) {
      case 'bool':
        return result !== 0;
      case 'unsigned':
        return result >>> 0;
      case 'text':
        return this.heap.textOrNull(result);
      case 'taken':
        return this.heap.takeText(result);
      case 'json':
        return JSON.parse(this.heap.takeText(this.invoke('web_json_text', [result])) ?? 'null');
      default:
        return result;
    }
  }
}
