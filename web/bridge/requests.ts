// What remote.ts and worker.ts say to each other.
import type { Style } from './canvas';
import type { Folder } from './disk';
import type { GivenFile } from './files';
import type { Argument, Message } from './module';

/** In CSS pixels, each of which is `scale` of the picture's. */
export interface Frame {
  width: number;
  height: number;
  scale: number;
  style: Style;
}

export type Task =
  | {
      kind: 'start';
      module: string;
      code: WebAssembly.Module;
      folders: Folder[];
      settings: Map<string, string>;
    }
  | { kind: 'call' | 'change'; name: string; args: Argument[] }
  | { kind: 'draw'; name: string; args: Argument[]; frame: Frame }
  | { kind: 'give'; given: GivenFile[] }
  | { kind: 'take'; path: string };

export interface Request {
  id: number;
  task: Task;
  motionIsReduced: boolean;
}

export type Reply =
  | Message
  | { kind: 'remember'; key: string; old: string | null; text: string | null }
  | { kind: 'result'; id: number; result: unknown }
  | { kind: 'failure'; id: number; name: string; message: string };
