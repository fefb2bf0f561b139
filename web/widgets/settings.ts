// What is remembered between visits, under the keys of view/host.h as "group/key". A tab keeps its
// own copy, so that a reload keeps its place whatever another tab has done. A new tab gets the last.
import { reportStorage } from './storage-notice';

const PREFIX = 'tessera/';
const FORGOTTEN = '\0';
const settings = new Map<string, string>();
const unsaved = new Set<string>();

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

export function allSettings(): Map<string, string> {
  return new Map(settings);
}

/** Null forgets the key. */
export function remember(key: string, text: string | null): void {
  if (text === null) settings.delete(key);
  else settings.set(key, text);
  unsaved.add(key);
  let fault: Error | null = null;
  for (const each of unsaved) {
    const value = settings.get(each);
    try {
      sessionStorage.setItem(PREFIX + each, value ?? FORGOTTEN);
      if (value === undefined) localStorage.removeItem(PREFIX + each);
      else localStorage.setItem(PREFIX + each, value);
      unsaved.delete(each);
    } catch (error) {
      fault = error as Error;
    }
  }
  reportStorage(settings, fault);
}

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function motionIsReduced(): boolean {
  return systemReducesMotion.matches || recall('window/reduce-motion') === '1';
}
