// Where the page starts.
import type { GivenFile } from '../bridge/files';
import { Stopped } from '../bridge/remote';
import { isReceipt } from '../spinner/sealed/recognize';
import { applyAppearance } from '../widgets/appearance';
import { alert } from '../widgets/dialogs';
import { bindActions } from '../widgets/dom';
import { isFullScreen, setFullScreen } from '../widgets/fullscreen';
import { runShortcut } from '../widgets/keys';
import { makeRegions, note } from '../widgets/notes';
import { saveAgain } from '../widgets/storage-notice';
import { droppedFiles } from '../widgets/transfer';
import { downloadEverything, isBackup, loadBackup } from './backups';
import { showMainMenu } from './main-menu';
import { keepForOffline } from './offline';
import { followAddress, goToPart, openInSpinner, settlePages, shownPage } from './parts';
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

function openDropped(files: GivenFile[]): unknown {
  const page = shownPage();
  if (files.length === 0) return;
  if (files.every(isBackup)) return loadBackup(files);
  if (files.every(isReceipt)) return openInSpinner(files);
  if (page?.openFiles) return page.openFiles(files);
  return note('Drop a list on the Spinner, or a level on Levels');
}

/** Otherwise the browser would leave the page, to show the file. */
function takeDrops(): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    void droppedFiles(event.dataTransfer).then(openDropped);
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
