// The shapes of game.h, level.h and playfield.h.
import type { Box } from '../bridge/types';

/** A ViewScoreCell. */
export interface Figure {
  shown: string;
  spoken: string;
}

export interface Controls {
  message: string;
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

export interface Card {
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
  byline: string;
  hasSolution: boolean;
  /** The UUID of the level after it. */
  next: MaybeUuid;
}
