// The shapes of chosen.h and notices.h.
import type { Question } from '../../bridge/types';
import type { Picture } from '../grid/types';

export type { Question };

export interface Details {
  /** A UUID, or null if none is chosen. */
  level: string | null;
  caption: string;
  name: string;
  byline: string;
  problem: string | null;
  state: string;
  stateLabel: string;
  /** In another game, one to a line. */
  bests: string;
  /** The cells of the table, row by row. */
  scores: string[] | null;
  picture: Picture;
}

export type OrderNotice = string | null;

export type DraftNotice = { text: string; level: string } | null;

export interface Trash {
  question: Question;
  items: { level: string; name: string; byline: string }[];
}
