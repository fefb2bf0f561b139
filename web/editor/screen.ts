import type { LevelsEngine, Screen } from '../board/screen';

/** Null after a message. */
export const openEditor: (engine: LevelsEngine, place: string[]) => Promise<Screen | null> = () =>
  Promise.resolve(null);
