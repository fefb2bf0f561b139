// The shapes of import.h.
import type { Question } from '../../bridge/types';
import type { Progress } from '../worker';

export type { Progress, Question };

export interface ReportItem {
  heading: string;
  sentence: string;
}

export interface Imported {
  /** A lone level. */
  opens: { level: string; edits: boolean } | null;
  reveals: string | null;
  /** The ViewSelectMode that it is revealed in. */
  mode: number;
  ending: { question: Question; report: ReportItem[] } | null;
}

export interface Terms {
  choice: number;
  wins: number;
}

export type NextTry = Terms | null;
