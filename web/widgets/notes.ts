// What the page says in passing.
import { find, make } from './dom';

const NOTE_MS = 5000;
const ANNOUNCEMENT_MS = 10000;

/** All but the topmost dialog is inert, and so would be neither seen nor heard. */
function region(name: string): HTMLElement {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  return find(top, `:scope > .${name}`, HTMLElement);
}

/** For a screen reader to speak. */
export function announce(text: string): void {
  const line = make('p', {}, text);
  region('announcements').append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

export interface Offer {
  label: string;
  accept(): unknown;
  /** Infinity keeps it until it is withdrawn. */
  seconds: number;
}

/** Shown and spoken, in place of any plain note. Returns what withdraws it. */
export function note(text: string, offer?: Offer): () => void {
  const notes = region('notes');
  const element = make('div', { class: 'note' }, make('span', { dir: 'auto' }, text));
  const withdraw = (): void => element.remove();
  if (offer) {
    const button = make('button', { type: 'button' }, offer.label);
    button.onclick = () => {
      withdraw();
      offer.accept();
    };
    element.append(button);
  }
  notes.querySelectorAll('.note:not(:has(button))').forEach((plain) => plain.remove());
  notes.append(element);
  if (offer?.seconds !== Infinity) setTimeout(withdraw, offer ? offer.seconds * 1000 : NOTE_MS);
  return withdraw;
}

/** The two regions, for the page or a dialog. */
export function makeRegions(): HTMLElement[] {
  return [
    make('div', { class: 'notes', role: 'status' }),
    make('div', { class: 'announcements unseen', role: 'log' }),
  ];
}
