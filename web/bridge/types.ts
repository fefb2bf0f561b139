// The shapes of json.h.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Choice {
  id: string;
  /** With _ before its access key. */
  label: string;
  tone: 'ordinary' | 'suggested' | 'destructive';
}

/** Escape gives the first choice, and Enter the suggested one or else the first. */
export interface Question {
  heading: string;
  body: string | null;
  choices: Choice[];
}
