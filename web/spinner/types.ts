// The shapes of this folder's JSON.
import type { Box, Question } from '../bridge/types';

export type { Box, Question };

export interface Options {
  look: number;
  takesWinnersOut: boolean;
  once: boolean;
  laps: number;
  speed: number;
}

export interface Layout {
  dial: Box;
  banner: Box;
  heading: Box;
  winners: Box;
}

export interface Raffle {
  tally: string;
  canToggle: boolean;
  toggleLabel: string;
  spinLabel: string;
}

export interface TurnRow {
  /** Of a win, from 1. */
  number: number;
  label: string;
  detail: string;
  isAbsent: boolean;
  /** The name of the button that brings it back. */
  putBack: string;
}

export interface TurnRows {
  rows: TurnRow[];
  /** Says that there are none, or more than these. */
  remark: string | null;
}

export type Wording = Omit<Question, 'choices'>;

export interface TextQuestion {
  dialog: Question;
  /** The name of its field, and what is in that at first. */
  label: string;
  value: string;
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
