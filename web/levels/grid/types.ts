// The shapes of grids.h and pictures.h.

export interface Picture {
  slot: number;
  /** It changes with the slot's board. */
  version: number;
}

export interface Card {
  /** A UUID, or null for an empty place. */
  level: string | null;
  /** The key of view_state_wording(). */
  state: string;
  number: string;
  name: string;
  spoken: string;
}

export interface GridPage {
  columns: number;
  number: number;
  title: string;
  emptiness: string | null;
  hasPrevious: boolean;
  hasNext: boolean;
  cards: Card[];
}

export interface PageHeading {
  title: string;
  tally: string;
  spoken: string;
  finished: boolean;
}
