// The shapes of this folder's JSON.
import type { Box, Question } from '../bridge/types';

export type { Box, Question };
export type Texts = string[];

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

export interface Entries {
  remarks: string;
  hasFault: boolean;
  needsChoices: boolean;
  columns: string[];
  /** Places in the menus of the reading. */
  labels: number;
  joined: number;
  weights: number;
  skip: number;
  wholeLines: boolean;
  canChooseColumns: boolean;
  canJoin: boolean;
}

export interface ListFile {
  path: string;
  remarks: string;
  isWorkbook: boolean;
  choices: string[];
  menuTitle: string;
  hasMenu: boolean;
}

export type MaybeListFile = ListFile | null;
export type MaybeReadFile = { text: string; file: MaybeListFile } | null;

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
