// Runs one module for a Remote, and answers its requests in order.
import { modules } from '#bindings/modules';
import { newContext, paint } from './canvas';
import { Disk } from './disk';
import { giveFiles, takeFile } from './files';
import { Instance } from './instance';
import type { Frame, Reply, Request, Task } from './requests';

let instance: Instance;
let disk: Disk | null = null;
let motionIsReduced = false;
let queue = Promise.resolve();
/** What is said during a change, until that is saved. */
let held: Reply[] | null = null;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function say(message: Reply): void {
  if (held && message.kind !== 'progress') held.push(message);
  else reply(message);
}

async function start({
  module: name,
  code,
  folders,
  settings,
}: Extract<Task, { kind: 'start' }>): Promise<void> {
  const module = modules.find((each) => each.name === name);
  if (!module) throw new Error(`There is no module called ${name}.`);
  instance = await Instance.start(module, Promise.resolve(code), {
    inWorker: true,
    recall: (key) => settings.get(key) ?? null,
    remember: (key, text) => {
      say({ kind: 'remember', key, old: settings.get(key) ?? null, text });
      if (text === null) settings.delete(key);
      else settings.set(key, text);
    },
    motionIsReduced: () => motionIsReduced,
    tell: say,
    synced: () => disk?.touch(),
  });
  disk = folders.length > 0 ? new Disk(instance.files, folders) : null;
}

async function change(work: () => unknown): Promise<unknown> {
  if (!disk) return work();
  const said: Reply[] = (held = []);
  const { result, fault } = await disk.change(work).finally(() => (held = null));
  if (fault) throw fault;
  said.forEach((message) => reply(message));
  return result;
}

function draw({ width, height, scale, style }: Frame, work: () => unknown): ImageBitmap {
  const context = newContext(Math.round(width * scale), Math.round(height * scale));
  context.scale(scale, scale);
  paint(context, style, work);
  return context.canvas.transferToImageBitmap();
}

function perform(task: Task): unknown {
  switch (task.kind) {
    case 'start':
      return start(task);
    case 'call':
      return instance.call(task.name, task.args);
    case 'change':
      return change(() => instance.call(task.name, task.args));
    case 'draw':
      return draw(task.frame, () => instance.call(task.name, task.args));
    case 'give':
      return giveFiles(instance.files, task.given);
    case 'take':
      return takeFile(instance.files, task.path);
  }
}

async function answer({ id, task, ...rest }: Request): Promise<void> {
  ({ motionIsReduced } = rest);
  try {
    const result = await perform(task);
    reply({ kind: 'result', id, result }, result instanceof ImageBitmap ? [result] : []);
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    reply({ kind: 'failure', id, name, message });
  }
}

onmessage = ({ data }: MessageEvent<Request>) => {
  queue = queue.then(() => answer(data));
};
