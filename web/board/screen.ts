// What level select, a game and the editor each are to the Levels page.
import type { Calls } from '#bindings/levels';
import type { Engine } from '../bridge/engine';
import type { ShortcutGroup } from '../widgets/keys';

export type LevelsEngine = Engine<Calls>;

export interface Screen {
  readonly element: HTMLElement;
  takeFocus(): void;
  shortcuts(): ShortcutGroup[];
  /** For one that changes its own address. `place` is what follows "levels". */
  isAt?(place: string[]): boolean;
  /** It has come into view, or another part has taken its place. */
  setShown?(shown: boolean): void;
  /** The tab is being hidden, and may never come back. */
  settle?(): void;
  /** It is about to be removed, perhaps by Back, which can't be refused. Nothing may be lost. */
  close?(): Promise<void>;
}
