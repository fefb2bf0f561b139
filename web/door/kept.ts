// What the phone remembers. It stands apart from the app's settings, so that no backup holds it.

/** What a token may do, as the service told it. */
export interface Pass {
  token: string;
  series: string[];
  may: string[];
  /** One of `series`, once it is chosen. */
  chosen?: string;
}

/** A redemption that was sent, and may or may not have been made. */
export interface Unanswered {
  series: string;
  code: string;
  ref: string;
}

interface Kept {
  pass: Pass;
  unanswered: Unanswered[];
  welcomes: number;
}

const PREFIX = 'tessera-door/';
/** Where the storage is refused or full, the page works until it is closed. */
const unsaved: Partial<Kept> = {};

export function kept<Key extends keyof Kept>(key: Key): Kept[Key] | undefined {
  if (key in unsaved) return unsaved[key];
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as Kept[Key]) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets it. */
export function keep<Key extends keyof Kept>(key: Key, value: Kept[Key] | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
}
