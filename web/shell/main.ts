// Where the page starts.
import { Stopped } from '../bridge/remote';
import { applyAppearance } from '../widgets/appearance';
import { alert } from '../widgets/dialogs';
import { bindActions } from '../widgets/dom';
import { isFullScreen, setFullScreen } from '../widgets/fullscreen';
import { runShortcut } from '../widgets/keys';
import { makeRegions } from '../widgets/notes';
import { saveAgain } from '../widgets/storage-notice';
import { downloadEverything } from './backups';
import { showMainMenu } from './main-menu';
import { keepForOffline } from './offline';
import { takeDrops, takeLaunches } from './opening';
import { followAddress, goToPart, settlePages, shownPage } from './parts';
import { currentShortcuts } from './shortcuts';

let hasFailed = false;

function reportFailure(error: unknown): void {
  if (hasFailed) return;
  hasFailed = true;
  void alert(
    'Something Went Wrong',
    `Reload the page. What you have saved is safe.\n\n${String(error)}`,
  );
}

function watchForFailures(): void {
  addEventListener('error', (event) => {
    if (event.error) reportFailure(event.error);
  });
  addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Stopped) event.preventDefault();
    else reportFailure(event.reason);
  });
}

function setUpBar(): void {
  bindActions(document.body, {
    menu: showMainMenu,
    'download-everything': downloadEverything,
    'save-again': saveAgain,
    'full-screen': () => setFullScreen(!isFullScreen()),
  });
  for (const link of document.querySelectorAll<HTMLAnchorElement>('#bar a')) {
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      goToPart(link.hash.slice(2));
      shownPage()?.takeFocus();
    };
  }
}

watchForFailures();
applyAppearance();
document.body.append(...makeRegions());
setUpBar();
takeDrops();
addEventListener('keydown', (event) => {
  if (/^(Tab|Arrow)/.test(event.key)) document.documentElement.classList.add('has-keys');
  if (!document.querySelector('dialog[open]')) runShortcut(event, currentShortcuts());
});
addEventListener('popstate', () => void followAddress());
addEventListener('pagehide', settlePages);
document.addEventListener('visibilitychange', () => document.hidden && settlePages());
keepForOffline(followAddress());
takeLaunches();
