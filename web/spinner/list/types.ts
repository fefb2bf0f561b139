// The shapes of this folder's JSON.

export type Texts = string[];

export interface Entries {
  remarks: string;
  hasFault: boolean;
  needsChoices: boolean;
  columns: string[];
  /** Places in the menus of the reading. */
  labels: number;
  joined: number;
  weights: number;
  skip: number;
  wholeLines: boolean;
  canChooseColumns: boolean;
  canJoin: boolean;
}

export interface ListFile {
  path: string;
  remarks: string;
  isWorkbook: boolean;
  choices: string[];
  menuTitle: string;
  hasMenu: boolean;
}

export type MaybeListFile = ListFile | null;
export type MaybeReadFile = { text: string; file: MaybeListFile } | null;
