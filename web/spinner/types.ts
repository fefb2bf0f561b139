// The shapes of this folder's JSON.
import type { Box, Question } from '../bridge/types';

export type { Box, Question };

export interface Options {
  look: number;
  takesWinnersOut: boolean;
  laps: number;
  speed: number;
}

export interface Layout {
  dial: Box;
  banner: Box;
}

export interface Raffle {
  tally: string;
  canToggle: boolean;
  toggleLabel: string;
}

export interface ResultRow {
  index: number;
  label: string;
  /** The name of its button, if it has one. */
  putBack: string | null;
}

export interface Results {
  /** The latest first. */
  rows: ResultRow[];
  placeholder: string;
}

export interface SavedRow {
  /** Null for the classic wheel, which can't be removed. */
  name: string | null;
  title: string;
  count: string;
  /** The name of the button that removes it. */
  remove: string;
}

export type SavedRows = SavedRow[];

export interface WheelQuestion {
  asksName: boolean;
  dialog: Question;
}
