// The shapes of this folder's headers.
import type { Box, Question } from '../bridge/types';

export interface Level {
  uuid: string;
  /** The UUID that opens this work again, or null if the store has none of it. */
  keptUnder: string | null;
  title: string;
  subtitle: string;
  backLabel: string;
  isModified: boolean;
  isPlaytesting: boolean;
}

export interface Verdict {
  /** A ViewSolvabilityState. */
  state: number;
  text: string;
  /** On a spare block, or "". */
  remark: string;
}

export interface Offer {
  isOffered: boolean;
  label: string;
  tip: string;
}

interface Choice {
  name: string;
  tip: string;
  key: string;
}

export interface Choices {
  modes: Choice[];
  tools: Choice[];
  swatches: string[];
}

export interface Cursor {
  name: string;
  /** For web_editor_draw_cursor(). */
  box: Box;
}

export interface Details {
  name: string;
  creators: string;
}

export interface Asking {
  question: Question;
  /** What its fields start with, if it has any. */
  details: Details | null;
}
