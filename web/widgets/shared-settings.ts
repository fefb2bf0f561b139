// The settings that all tabs share, in localStorage. The last tab to change one wins, but for the
// two that hold the user's work: the spinner's history, and its typed list.

export const PREFIX = 'tessera/';
export const LIST = 'spinner/entries';

/** They mean something only beside the list that they were made for. */
export const OF_LIST = ['labels', 'joined', 'weights', 'skip', 'whole-lines', 'name', 'out'].map(
  (key) => `spinner/${key}`,
);

const HISTORY = 'spinner/history';
const DISPLACED = 'tessera-displaced/';

/** The settings of one list, by key. */
export type DisplacedList = Record<string, string | null>;

function shared(key: string): string | null {
  return localStorage.getItem(PREFIX + key);
}

/** The lists that one tab has typed and another has written over, by their items' names. */
export function displacedLists(): Map<string, DisplacedList> {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(DISPLACED));
    return new Map(
      names.map((name) => [name, JSON.parse(localStorage.getItem(name) ?? '{}') as DisplacedList]),
    );
  } catch {
    return new Map();
  }
}

function makeWayForList(old: string | null, text: string | null): void {
  for (const [name, list] of displacedLists())
    if (list[LIST] === old) localStorage.removeItem(name);
  if ([null, old, text].includes(shared(LIST))) return;
  const theirs = Object.fromEntries([LIST, ...OF_LIST].map((key) => [key, shared(key)]));
  localStorage.setItem(`${DISPLACED}${Date.now()}-${Math.random()}`, JSON.stringify(theirs));
}

/** `old` is what this tab had before. It throws where the storage is full or refused. */
export function share(key: string, old: string | null, text: string | null): void {
  if (key === LIST) makeWayForList(old, text);
  if (text === null) return localStorage.removeItem(PREFIX + key);
  const isAdded = key === HISTORY && text !== '' && text.startsWith(old ?? '');
  localStorage.setItem(
    PREFIX + key,
    isAdded ? (shared(key) ?? '') + text.slice(old?.length) : text,
  );
}
