// What the page asks of each of its two tabs.
import type { Results } from './results';

export interface Tab {
  /** Its controls, beside or before its results. */
  readonly side: HTMLElement;
  readonly results: Results;
  create(): void;
  /** False if there is nothing to stop. */
  stop(): boolean;
}

/** Where there is room for only one, these turn between a tab's side and its results. */
export interface Turns {
  toResults: () => void;
  back: () => void;
}
