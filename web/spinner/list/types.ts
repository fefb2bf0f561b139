// The shapes of this folder's JSON.

export type Texts = string[];

export interface Entries {
  isTable: boolean;
  choicesTitle: string;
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

export interface TableRow {
  label: string;
  weight: string;
  /** Or why it has none. */
  chance: string;
  isTicked: boolean;
  canTick: boolean;
}

export interface Table {
  /** Those that were asked for. */
  rows: TableRow[];
  count: number;
  tally: string;
  isAllTicked: boolean;
  isAnyTicked: boolean;
  hasChoice: boolean;
}

export type MaybeTable = Table | null;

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
