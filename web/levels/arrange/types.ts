// The shapes of arranger.h.
import type { Question } from '../../bridge/types';

export type { Question };

/** With the page and the place to suggest. */
export interface MoveQuestion {
  question: Question;
  page: number;
  place: number;
}

export interface ShownPage {
  page: number;
  /** The highest page that has a level. */
  last: number;
  /** As the store has it. */
  title: string;
  canTitle: boolean;
  canMove: boolean;
}
