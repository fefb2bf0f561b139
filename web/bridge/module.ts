// What tools/web/bindings.py says of each WebAssembly module.
import type { Runtime } from './heap';

export type ValueKind = 'void' | 'bool' | 'int' | 'unsigned' | 'double' | 'text' | 'taken' | 'json';

export interface Module<Calls> {
  name: string;
  /** Emscripten's loader. */
  load(): Promise<{ default: (options: object) => Promise<Runtime> }>;
  /** What each call returns. */
  results: Record<keyof Calls, ValueKind>;
}

/** The calls, as they are made through a worker. */
export type Promised<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

export type Argument = string | number | boolean | null;

export type Message =
  | { kind: 'changed'; channel: string; what: number }
  | { kind: 'value'; channel: string; value: unknown }
  | { kind: 'announcement' | 'note'; text: string }
  | { kind: 'alert'; heading: string; body: string }
  | { kind: 'progress'; done: number; total: number };

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Not as a stream, which needs the host to know the type of a .wasm file. */
export function compile(name: string): Promise<WebAssembly.Module> {
  let module = compiled.get(name);
  if (!module) {
    module = fetch(new URL(`${name}.wasm`, import.meta.url)).then(async (response) => {
      if (!response.ok) throw new Error(`${name}.wasm could not be fetched (${response.status}).`);
      return WebAssembly.compile(await response.arrayBuffer());
    });
    module.catch(() => compiled.delete(name));
    compiled.set(name, module);
  }
  return module;
}
