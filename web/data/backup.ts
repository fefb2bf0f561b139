// Downloads everything as one file, and loads such a file. A worker does either.
import { VIEW_BACKUP_PATIENCE_MS } from '#bindings/constants';
import { type Calls, dataModule } from '#bindings/data';
import type { GivenFile } from '../bridge/files';
import { readHome } from '../bridge/home';
import { isOutOfMemory, Remote, Stopped } from '../bridge/remote';
import { alert, ask, offerStop } from '../widgets/dialogs';
import { make } from '../widgets/dom';
import { note } from '../widgets/notes';
import { askToPersist } from '../widgets/persistence';
import { allSettings, recall } from '../widgets/settings';
import { type DisplacedList, displacedLists, LIST, sharedList } from '../widgets/shared-settings';
import { explainStorageFault } from '../widgets/storage-notice';
import { download } from '../widgets/transfer';
import type { Loaded } from './types';

/** A backup is in memory several times over on its way in. */
const MOST_MEBIBYTES = 64;

let isBusy = false;

function explain(failure: Error): string {
  if (failure.name === 'Error') return failure.message;
  return isOutOfMemory(failure)
    ? 'There is not enough memory for it.'
    : `${explainStorageFault(failure)} Nothing was loaded.`;
}

/** Shows the progress of `work` if it takes a while. Null if it was stopped, or after a message. */
async function inWorker<Result>(
  isLoading: boolean,
  work: (remote: Remote<Calls>) => Promise<Result>,
): Promise<Result | null> {
  if (isBusy) return null;
  isBusy = true;
  const remote = new Remote(dataModule, isLoading ? ['wheels', 'raffles', 'store'] : []);
  const content = make('progress', { 'aria-label': 'Progress' });
  let heading = 'Could Not Start';
  let endOffer: (() => void) | undefined;
  remote.onProgress = (done, total) => total > 0 && (content.value = done / total);
  try {
    const { progress, failure } = await remote.calls.web_data_wording(isLoading);
    heading = failure;
    endOffer = offerStop(progress, content, VIEW_BACKUP_PATIENCE_MS, () => remote.stop());
    return await work(remote);
  } catch (failure) {
    if (!(failure instanceof Stopped)) void alert(heading, explain(failure as Error));
    return null;
  } finally {
    endOffer?.();
    remote.stop();
    isBusy = false;
  }
}

/** Half of a surrogate pair is not JSON to the library. */
function asJson(settings: DisplacedList): string {
  const whole = (text: string): string => text.replace(/\p{Surrogate}/gu, '\uFFFD');
  return JSON.stringify(
    Object.fromEntries(Object.entries(settings).map(([key, text]) => [key, whole(text ?? '')])),
  );
}

export async function downloadEverything(): Promise<void> {
  const { files, fault } = await readHome();
  const name = await inWorker(false, async (remote) => {
    await remote.give(
      files.flatMap(({ path, bytes, time }) =>
        bytes ? { path: `home/${path}`, bytes, time } : [],
      ),
    );
    for (const list of [sharedList(), ...displacedLists().values()]) {
      if (!list[LIST] || list[LIST] === recall(LIST)) continue;
      if (!(await remote.calls.web_data_set_aside('home', asJson(list))))
        throw new Error('Another tab’s list could not be added.');
    }
    const made = await remote.calls.web_data_save(
      'home',
      asJson(Object.fromEntries(allSettings())),
    );
    if (made) download(made, [await remote.take(made)]);
    return made;
  });
  if (name && fault)
    await alert('Only This Tab’s Work Is in the Backup', explainStorageFault(fault));
  else if (name) note(`Downloading ${name}`);
}

function loadOne(file: GivenFile): Promise<Loaded | null> {
  return inWorker(true, async (remote) => {
    if (file.bytes.length > MOST_MEBIBYTES * 2 ** 20)
      throw new Error(`A browser loads a backup of at most ${MOST_MEBIBYTES} MiB.`);
    await remote.give([file]);
    return remote.changes.web_data_load(file.path);
  });
}

export async function loadBackups(files: GivenFile[]): Promise<void> {
  let changesSettings = false;
  for (const file of files) {
    const loaded = await loadOne(file);
    if (!loaded) break;
    changesSettings ||= loaded.changesSettings;
    void askToPersist();
    await ask(loaded.ending);
  }
  // A part reads the settings as it starts, and the spinner would write its old list back.
  if (changesSettings) location.reload();
}
