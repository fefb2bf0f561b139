import { applyAppearance } from '../widgets/appearance';
import { tell } from '../widgets/dialogs';
import { make } from '../widgets/dom';
import { setFullScreen } from '../widgets/fullscreen';
import { type MenuItem, showMenu } from '../widgets/menu';
import { recall, remember } from '../widgets/settings';
import { chooseFiles } from '../widgets/transfer';
import { downloadEverything, loadBackup } from './backups';
import { installItems, worksOffline } from './offline';
import { showShortcuts } from './shortcuts';
import { isMuted, toggleMute } from './sound';

function setAppearance(key: string, text: string): void {
  remember(key, text);
  applyAppearance();
}

function styleItem(label: string, style: string): MenuItem {
  const checked = (recall('window/style') ?? 'system') === style;
  return { label, checked, exclusive: true, choose: () => setAppearance('window/style', style) };
}

function showAbout(): void {
  const href = new URL('../licences.html', import.meta.url).href;
  const body =
    'A fair spinner, dice with exact odds, unique codes and a sliding-block puzzle.\n\n' +
    'It runs on this device. Nothing that you type or open is sent anywhere.' +
    (worksOffline() ? ' It is ready to work offline.' : '');
  void tell(`Tessera ${TESSERA_VERSION}`, body, {
    content: make('a', { href }, 'Licences and source code'),
  });
}

/** `tessera serve` marks its pages with a header, so that a static host is never asked. */
function doorItems(): MenuItem[] {
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isServed = page?.serverTiming?.some(({ name }) => name === 'door');
  return isServed ? [{ label: 'Open the Door Page', choose: () => location.assign('door/') }] : [];
}

export function showMainMenu(opener: HTMLElement): void {
  const reduces = recall('window/reduce-motion') === '1';
  showMenu(opener, 'Main Menu', [
    [
      styleItem('Follow System Style', 'system'),
      styleItem('Light Style', 'light'),
      styleItem('Dark Style', 'dark'),
    ],
    [
      {
        label: 'Reduce Motion',
        checked: reduces,
        choose: () => setAppearance('window/reduce-motion', reduces ? '0' : '1'),
      },
      { label: 'Mute', checked: isMuted(), choose: toggleMute },
      { label: 'Full Screen', choose: () => setFullScreen(true) },
    ],
    [
      { label: 'Download Everything', choose: downloadEverything },
      { label: 'Load a Backup…', choose: async () => loadBackup(await chooseFiles('file')) },
    ],
    [
      ...doorItems(),
      ...installItems(),
      { label: 'Keyboard Shortcuts', choose: showShortcuts },
      { label: 'About Tessera', choose: showAbout },
    ],
  ]);
}
