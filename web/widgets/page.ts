// What the shell asks of each of the four parts.
import type { GivenFile } from '../bridge/files';
import type { ShortcutGroup } from './keys';

export interface Page {
  readonly element: HTMLElement;
  /** It is on show, at this place under its name: at first, and after go(), Back or Forward. */
  enter(place: string[]): unknown;
  /** Another part is about to be shown. */
  leave?(): void;
  /** The tab is being hidden, and may never come back. */
  settle?(): void;
  takeFocus(): void;
  /** Those of what is now on show. */
  shortcuts(): ShortcutGroup[];
  /** What follows the # of a shared link. The page has been entered. */
  openLink?(fragment: string): unknown;
  /** Dropped on it. A folder's files have it in their paths. */
  openFiles?(files: GivenFile[]): unknown;
}
