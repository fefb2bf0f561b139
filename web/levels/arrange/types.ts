// The shapes of arranger.h.
import type { Question } from '../../bridge/types';

/** With the page and the place to suggest. */
export interface MoveQuestion {
  question: Question;
  page: number;
  place: number;
}
