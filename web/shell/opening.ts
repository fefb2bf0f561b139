// Files that come to the page as a whole: by a drop, or by a double-click once it is installed.
import type { GivenFile } from '../bridge/files';
import { isReceipt } from '../spinner/sealed/recognize';
import { note } from '../widgets/notes';
import { droppedFiles, launchedFiles } from '../widgets/transfer';
import { isBackup, loadBackup } from './backups';
import { openInLevels, openInSpinner, shownPage } from './parts';

declare global {
  interface Window {
    launchQueue?: { setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void };
  }
}

/** As view_is_levels_name(), which is not worth fetching for every file that is dropped. */
function isLevelOrPack({ path }: GivenFile): boolean {
  return /\.(level|blevels?)$/i.test(path);
}

function openFiles(files: GivenFile[]): unknown {
  const page = shownPage();
  if (files.length === 0) return;
  if (files.every(isBackup)) return loadBackup(files);
  if (files.every(isLevelOrPack)) return openInLevels(files);
  if (files.every(isReceipt)) return openInSpinner(files);
  if (page?.openFiles) return page.openFiles(files);
  return note('Drop a list on the Spinner, or a level on Levels');
}

/** Otherwise the browser would leave the page, to show the file. */
export function takeDrops(): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    void droppedFiles(event.dataTransfer).then(openFiles);
  });
}

/** Each launch has a new window. Chrome before 146 hands its files over again at every reload. */
export function takeLaunches(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type !== 'navigate') return;
  window.launchQueue?.setConsumer(({ files }) => void launchedFiles(files).then(openFiles));
}
