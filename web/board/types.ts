// The shapes of solver.h.

/** A ViewSearch, with a number that names it until it is finished. */
export interface Search {
  id: number;
  board: string;
  seconds: number;
  mebibytes: number;
  aim: number;
  moves: number;
}

/** A ViewAnswer. */
export interface Answer {
  result: number;
  moves: number;
  solution: string | null;
  found: number;
}

export type MaybeAnswer = Answer | null;
