// The keys that work everywhere, and the list of all keys.
import { tell } from '../widgets/dialogs';
import { make } from '../widgets/dom';
import { isFullScreen, setFullScreen } from '../widgets/fullscreen';
import type { Shortcut, ShortcutGroup } from '../widgets/keys';
import { goToPart, parts, shownPage } from './parts';
import { toggleMute } from './sound';

const general: ShortcutGroup = {
  title: 'General',
  shortcuts: [
    // With Alt alone, a browser changes its own tab.
    ...parts.map((part, index) => ({
      keys: [`Ctrl+Alt+${index + 1}`],
      does: part.title,
      run: () => goToPart(part.name),
    })),
    { keys: ['M'], does: 'Mute or unmute', run: (event) => event.repeat || toggleMute() },
    { keys: ['F11'], does: 'Full screen', run: () => setFullScreen(!isFullScreen()) },
    { keys: ['Escape'], run: () => isFullScreen() && setFullScreen(false) },
    { keys: ['?'], does: 'Keyboard shortcuts', run: showShortcuts },
  ],
};

/** A screen may have a use of its own for a letter. */
export function currentShortcuts(): ShortcutGroup[] {
  const own = shownPage()?.shortcuts() ?? [];
  const taken = own.flatMap((group) => group.shortcuts).flatMap((each) => each.keys);
  const isFree = ({ keys }: Shortcut): boolean =>
    !keys.some((key) => key.length === 1 && taken.includes(key));
  return [...own, { ...general, shortcuts: general.shortcuts.filter(isFree) }];
}

function spell(key: string): string {
  const arrows: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };
  const plain = key.replace(/Arrow(\w+)/, (all, way: string) => arrows[way] ?? all);
  return /Mac|iPad/.test(navigator.userAgent)
    ? plain.replace('Ctrl', '⌘').replace('Alt', '⌥')
    : plain;
}

function makeRow({ keys, does = '' }: Shortcut): HTMLElement {
  const caps = keys.map((key) => make('kbd', {}, spell(key)));
  return make('p', { class: 'row' }, make('span', {}, does), make('span', {}, ...caps));
}

export function showShortcuts(): void {
  const rows = currentShortcuts().flatMap(({ title, shortcuts }) => [
    make('h3', {}, title),
    ...shortcuts.filter((each) => each.does).map(makeRow),
  ]);
  void tell('Keyboard Shortcuts', null, {
    content: make('div', { class: 'shortcuts' }, ...rows),
    wide: true,
  });
}
