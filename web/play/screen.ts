import type { LevelsEngine, Screen } from '../board/screen';

/** Null after a message. */
export const openPlay: (engine: LevelsEngine, place: string[]) => Promise<Screen | null> = () =>
  Promise.resolve(null);
