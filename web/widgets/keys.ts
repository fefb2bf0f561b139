// Keyboard shortcuts. One table both binds them and lists them.

export interface Shortcut {
  /** Such as "Space", "H", "?", "Ctrl+Z", "Alt+T" or "Shift+ArrowLeft". Ctrl is ⌘ on a Mac. */
  keys: string[];
  /** For the list of shortcuts, which leaves out one that has none. */
  does?: string;
  /** Returning false leaves the key to the browser. One that is only listed has none. */
  run?: (event: KeyboardEvent, index: number) => unknown;
}

export interface ShortcutGroup {
  title: string;
  shortcuts: Shortcut[];
}

/** A letter is found by its place where the layout, or a Mac's Option, gives no Latin one. */
function nameOf(event: KeyboardEvent): string {
  const isOdd = event.key === 'Dead' || /^[^ -~]$/u.test(event.key);
  const placed = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const key = event.key === ' ' ? 'Space' : isOdd && placed ? placed : event.key;
  const isSymbol = /^[^a-z]$/i.test(key);
  return [
    (event.ctrlKey || event.metaKey) && 'Ctrl',
    event.altKey && 'Alt',
    event.shiftKey && !isSymbol && 'Shift',
    key.length === 1 ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+');
}

/** Whether the focused control has its own use for the key. */
function isTaken(name: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('textarea, select, input:not([type=checkbox], [type=radio])'))
    return !/^(Escape|F\d+|Alt\+.|Ctrl\+(Shift\+)?(Enter|[^ACVXYZ]))$/.test(name);
  if (target.matches('[type=radio], [role=tab]') && name.startsWith('Arrow')) return true;
  return target.matches('button, a, summary, input') && (name === 'Space' || name === 'Enter');
}

/** Runs the shortcut for a key, unless something nearer the focus has used it. */
export function runShortcut(event: KeyboardEvent, groups: ShortcutGroup[]): void {
  if (event.defaultPrevented || event.isComposing || !event.key) return;
  const name = nameOf(event);
  if (isTaken(name, event.target)) return;
  for (const { keys, run } of groups.flatMap((group) => group.shortcuts)) {
    if (run && keys.includes(name) && run(event, keys.indexOf(name)) !== false) {
      event.preventDefault();
      return;
    }
  }
}
