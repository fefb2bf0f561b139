// Says, for as long as it is so, that something could not be saved or read, and goes on trying.
import { find, setText } from './dom';
import { note } from './notes';

export interface Unsaved {
  fault: Error;
  /** Tries to save it, and reports again. */
  retry(): unknown;
  /** Whether the user should be asked before the tab closes on it. */
  isPrecious: boolean;
  /** Nothing waits to be saved, but what is saved could not be read. */
  isUnread?: boolean;
}

/** No event tells of room that has been made. */
const RETRY_MS = 15000;

const unsaved = new Map<object, Unsaved>();
let timer = 0;

export function explainStorageFault(fault: Error): string {
  switch (fault.name) {
    case 'QuotaExceededError':
      return 'This browser’s storage is full.';
    case 'VersionError':
      return 'A newer Tessera has taken over this browser’s storage.';
    case 'UnknownError':
    case 'AbortError':
      return 'This browser’s storage has failed, and the disk may be full.';
    default:
      return 'This browser does not let the page store anything.';
  }
}

function retry(): Promise<unknown> {
  return Promise.all([...unsaved.values()].map((each) => Promise.resolve(each.retry())));
}

/** What could be lost comes first. */
function gravest(): Unsaved | undefined {
  const all = [...unsaved.values()];
  return all.find((each) => each.isPrecious) ?? all.find((each) => each.isUnread) ?? all[0];
}

function describe({ fault, isUnread }: Unsaved): string {
  return isUnread
    ? `Your saved work could not be read. ${explainStorageFault(fault)}`
    : `Not saved. ${explainStorageFault(fault)} Your changes last only while this tab is open.`;
}

export async function saveAgain(): Promise<void> {
  await retry();
  if (unsaved.size > 0) note(gravest()?.isUnread ? 'Still could not be read' : 'Still not saved');
}

function holdTab(event: BeforeUnloadEvent): void {
  if (![...unsaved.values()].some((each) => each.isPrecious)) return;
  event.preventDefault();
  event.returnValue = true; // for Chrome before 119
}

/** `state` is null once all that `owner` holds is saved. */
export function reportStorage(owner: object, state: Unsaved | null): void {
  const wasUnread = unsaved.get(owner)?.isUnread;
  if (!state && !unsaved.delete(owner)) return;
  if (state) unsaved.set(owner, state);
  const first = gravest();
  const notice = find(document, '#storage-notice', HTMLElement);
  notice.classList.toggle('shown', !!first);
  setText(find(notice, 'p', HTMLElement), first ? describe(first) : '');
  clearTimeout(timer);
  if (first) {
    timer = setTimeout(() => void retry(), RETRY_MS);
    addEventListener('beforeunload', holdTab);
  } else {
    removeEventListener('beforeunload', holdTab);
    note(wasUnread ? 'Your saved work is back' : 'Everything is saved now');
  }
}
