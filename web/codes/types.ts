// The shapes of this folder's JSON.

export interface Choices {
  presets: string[];
  encodings: string[];
  methodNotes: Record<string, string>;
  /** Those of the last run. */
  method: string;
  count: string;
}

export type Count = { count: number; figure: string } | { fault: string };

/** The arguments of web_codes_fill(). */
export type Fields = [
  elements: string,
  slots: number,
  pattern: string,
  separator: string,
  flags: number,
  blocked: string | null,
  excluded: string | null,
  encoding: number,
  sheet: string,
];

export interface Form {
  fields: Fields;
  hasOptions: boolean;
}

export interface Space {
  figure: string;
  remark: string;
  isLong: boolean;
  isFault: boolean;
  usesSlots: boolean;
}

export interface Figures {
  status: string;
  hasFailed: boolean;
  isRunning: boolean;
  count: number;
  /** UUIDs have none. */
  tally?: {
    fraction: number;
    unique: string;
    duplicates: string;
    expected: string | null;
    hasGraph: boolean;
  };
}

export type Rows = [number: string, code: string][];

export type UuidKinds = { label: string; note: string; isNamed: boolean }[];

export interface Findings {
  rows: [label: string, value: string][];
  fault: string | null;
}
