// The shapes of import.h.
import type { Question } from '../../bridge/types';

export type { Question };

export interface ReportItem {
  heading: string;
  sentence: string;
}

export interface Imported {
  /** A lone level. */
  opens: { level: string; edits: boolean } | null;
  reveals: string | null;
  ending: { question: Question; report: ReportItem[] } | null;
}

export interface Progress {
  /** Below 0 while it is not known. */
  fraction: number;
  text: string;
}
