// The shapes of this folder's JSON.

export type { Question } from '../../bridge/types';

export type Step = 'setup' | 'seal' | 'numbers' | 'winners' | 'holds' | 'fails';

export interface SealedPage {
  step: Step;
  number: number;
  /** Each goes into the elements whose `data-text` names it. */
  texts: Record<string, string>;
  mostWinners: number;
  offersOnce: boolean;
  canSpin: boolean;
  canShowAll: boolean;
  hasReceipt: boolean;
  match: 'uncompared' | 'matches' | 'differs';
}

export interface SealedRow {
  id: string | null;
  label: string;
  detail: string;
  hasWon: boolean;
}

export interface SealedRows {
  rows: SealedRow[];
  /** With those that are left off, which `more` tells of. */
  count: number;
  more: string | null;
}
