// What is remembered between visits, under the keys of view/host.h as "group/key". A tab keeps its
// own copy, so that a reload keeps its place whatever another tab has done. A new tab gets the last.
import {
  HISTORY,
  HISTORY_MARKS,
  joinedHistory,
  LIST,
  OF_LIST,
  PREFIX,
  share,
  shared,
} from './shared-settings';
import { reportStorage } from './storage-notice';

const FORGOTTEN = '\0';
const settings = new Map<string, string>();
/** With the text that each had when it was last saved. */
const unsaved = new Map<string, string | null>();

try {
  for (const storage of [localStorage, sessionStorage]) {
    for (const name of Object.keys(storage).filter((each) => each.startsWith(PREFIX))) {
      const text = storage.getItem(name) ?? FORGOTTEN;
      if (text === FORGOTTEN) settings.delete(name.slice(PREFIX.length));
      else settings.set(name.slice(PREFIX.length), text);
    }
  }
} catch {
  // The storage is refused, which the first remember() reports.
}

export function recall(key: string): string | null {
  return settings.get(key) ?? null;
}

/** This tab's, but with the history of all tabs as it is now. */
export function allSettings(): Map<string, string> {
  const all = new Map(settings);
  for (const key of [HISTORY, HISTORY_MARKS]) {
    const text = unsaved.has(key) ? null : shared(key);
    if (text !== null) all.set(key, text);
  }
  const old = unsaved.get(HISTORY);
  if (old !== undefined) all.set(HISTORY, joinedHistory(old, recall(HISTORY) ?? ''));
  return all;
}

function save(): void {
  let fault: Error | null = null;
  for (const [key, old] of unsaved) {
    try {
      sessionStorage.removeItem(PREFIX + key); // so that a failure leaves no older text in front
      share(key, old, recall(key));
      unsaved.delete(key);
      sessionStorage.setItem(PREFIX + key, recall(key) ?? FORGOTTEN);
    } catch (error) {
      if (unsaved.has(key)) fault = error as Error;
    }
  }
  const isPrecious = [...unsaved.keys()].some((key) => !key.startsWith('window/'));
  reportStorage(settings, fault && { fault, retry: save, isPrecious });
}

/** Null forgets the key. */
export function remember(key: string, text: string | null): void {
  // A list and what belongs to it go together, lest one be left beside another tab's. The list is
  // first, so that the other tab's is set aside whole.
  const isWhole = key === LIST || (OF_LIST.includes(key) && shared(LIST) !== recall(LIST));
  for (const each of isWhole ? [LIST, ...OF_LIST] : [key])
    if (!unsaved.has(each)) unsaved.set(each, recall(each));
  if (text === null) settings.delete(key);
  else settings.set(key, text);
  save();
}

/** For a text that was made from `old` of allSettings(), and so lacks only the wins since then. */
export function rememberWhole(key: string, old: string | null, text: string | null): void {
  if (key !== HISTORY) return remember(key, text);
  const now = allSettings().get(HISTORY) ?? '';
  const since = now.startsWith(old ?? '') ? now.slice(old?.length) : now;
  unsaved.set(key, shared(key));
  remember(key, (text ?? '') + since);
}

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function motionIsReduced(): boolean {
  return systemReducesMotion.matches || recall('window/reduce-motion') === '1';
}
