// The shapes of pack.h.
import type { Question } from '../../bridge/types';
import type { Progress } from '../worker';

export type { Progress, Question };

export interface PackRow {
  page: number;
  title: string;
  levels: string;
  spoken: string;
}

export type PackOffer = { question: Question; rows: PackRow[] } | null;

export interface PackChoice {
  /** One for each row. */
  ticks: boolean[];
  hasAll: boolean;
  isReady: boolean;
  text: string;
  summary: string;
}
