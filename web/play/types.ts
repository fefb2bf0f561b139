// The shapes of game.h, level.h and playfield.h.
import type { Box } from '../bridge/types';

/** A ViewScoreCell. */
export interface Figure {
  shown: string;
  spoken: string;
}

export interface Controls {
  message: string;
  /** To keep room for. The message has it while it shows. */
  lesson: string;
  /** What a search for a hint has found so far. */
  progress: string | null;
  /** Moves, the creator's moves, distance and the creator's distance. */
  counters: Figure[];
  canUndo: boolean;
  canRedo: boolean;
  canHint: boolean;
  isSearching: boolean;
  isWatching: boolean;
  card: Card | null;
}

/** The page, or the game, that a win has finished. */
export interface Milestone {
  finished: 'page' | 'game';
  heading: string;
  title: string | null;
  summary: string;
  /** The states of the page's levels. */
  marks: string[];
}

/** The way on: to a level, or with none to the editor. */
export interface Onward {
  label: string;
  level: MaybeUuid;
}

export interface Card {
  milestone: Milestone | null;
  advice: string | null;
  onward: Onward | null;
  heading: string;
  note: string | null;
  /** The player's moves and distance, and then the creator's. */
  figures: Figure[];
}

export interface Scene {
  /** Changes whenever the ground must be drawn again. */
  camera: string;
  isSliding: boolean;
  isPointing: boolean;
  isZoomed: boolean;
  needsZoom: boolean;
}

/** A block or an arrow. */
export interface Sprite {
  name: string;
  box: Box;
  isChosen: boolean;
}

export type Sprites = Sprite[];

/** As in view/play/layout.h. */
export interface Layout {
  plates: string;
  walls: string[];
}

export type Stale = Box;

export type MaybeUuid = string | null;

export interface Heading {
  uuid: string;
  title: string;
  subtitle: string;
  hasSolution: boolean;
}
