// A menu that opens from a button or, on a phone, from the bottom of the screen.
import { showDialog } from './dialogs';
import { make, setEnabled } from './dom';

export interface MenuItem {
  label: string;
  choose(): unknown;
  enabled?: boolean;
  /** For an item that is on or off. */
  checked?: boolean;
  /** Whether it is one of several, of which one is on. */
  exclusive?: boolean;
  detail?: string;
}

const MARGIN = 8;

function makeItem(item: MenuItem, menu: HTMLDialogElement): HTMLElement {
  const role = item.checked === undefined ? '' : item.exclusive ? 'radio' : 'checkbox';
  const label = make('span', { dir: 'auto' }, item.label);
  const button = make('button', { type: 'button', role: `menuitem${role}` }, label);
  if (item.detail) button.append(make('span', { class: 'dim' }, item.detail));
  if (role) button.setAttribute('aria-checked', String(item.checked));
  setEnabled(button, item.enabled ?? true);
  button.onclick = () => {
    if (item.enabled === false) return;
    menu.close();
    item.choose();
  };
  return button;
}

function moveFocus(event: KeyboardEvent, menu: HTMLElement): void {
  const items = [...menu.querySelectorAll('button')];
  const now = items.findIndex((item) => item === document.activeElement);
  const next = { ArrowDown: (now + 1) % items.length, ArrowUp: now - 1, Home: 0, End: -1 }[
    event.key
  ];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

/** Shows a dialog beside its opener, which a press outside it closes. */
export function showPopup(opener: HTMLElement, popup: HTMLDialogElement): Promise<string> {
  popup.classList.add('popup');
  popup.addEventListener('click', ({ target, clientX: x, clientY: y }) => {
    const box = popup.getBoundingClientRect();
    if (target === popup && (x < box.left || x > box.right || y < box.top || y > box.bottom))
      popup.close();
  });
  const closed = showDialog(popup);
  const anchor = opener.getBoundingClientRect();
  const within = (at: number, room: number): string =>
    `${Math.max(MARGIN, Math.min(at, room - MARGIN))}px`;
  const fitsBelow = anchor.bottom + popup.offsetHeight + MARGIN < innerHeight;
  const top = fitsBelow ? anchor.bottom + MARGIN / 2 : anchor.top - popup.offsetHeight - MARGIN / 2;
  popup.style.setProperty('--left', within(anchor.left, innerWidth - popup.offsetWidth));
  popup.style.setProperty('--top', within(top, innerHeight - popup.offsetHeight));
  return closed;
}

/** A line parts the sections. */
export function showMenu(opener: HTMLElement, label: string, sections: MenuItem[][]): void {
  const dialog = make('dialog', { 'aria-label': label });
  const groups = sections
    .filter((items) => items.length > 0)
    .map((items) => make('div', { role: 'group' }, ...items.map((item) => makeItem(item, dialog))));
  const menu = make('div', { role: 'menu', 'aria-label': label }, ...groups);
  menu.onkeydown = (event) => moveFocus(event, menu);
  dialog.append(menu);
  void showPopup(opener, dialog);
}
