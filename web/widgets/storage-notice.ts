// Says, for as long as it is so, that something could not be saved.
import { find } from './dom';

const faults = new Map<object, Error>();

export function explainStorageFault(fault: Error): string {
  return fault.name === 'QuotaExceededError'
    ? 'This browser’s storage is full.'
    : 'This browser does not let the page store anything.';
}

/** `fault` is null once all that `owner` holds is saved. */
export function reportStorage(owner: object, fault: Error | null): void {
  if (!fault && !faults.delete(owner)) return;
  if (fault) faults.set(owner, fault);
  const [first] = faults.values();
  find(document, '#storage-notice', HTMLElement).textContent = first
    ? `Not saved. ${explainStorageFault(first)} Your changes last only while this tab is open.`
    : '';
}
