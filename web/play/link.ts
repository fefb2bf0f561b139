import type { LevelsEngine } from '../board/screen';

export const openLevelLink: (engine: LevelsEngine, fragment: string) => Promise<void> = () =>
  Promise.resolve();

export const shareLevel: (engine: LevelsEngine, uuid: string) => Promise<void> = () =>
  Promise.resolve();
