// The shapes of backup.h.
import type { Question } from '../bridge/types';

export interface Wording {
  progress: Question;
  failure: string;
}

export interface Loaded {
  ending: Question;
  /** Whether settings have changed under the screens that read them. */
  changesSettings: boolean;
}
