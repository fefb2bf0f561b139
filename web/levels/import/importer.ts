// Brings files and folders into the store. A worker imports them, and saves all of that or none.
import {
  TSR_CONFLICT_KEEP_BOTH,
  TSR_CONFLICT_REPLACE,
  TSR_CONFLICT_REPORT,
} from '#bindings/constants';
import { type Calls, levelsModule } from '#bindings/levels';
import type { LevelsEngine } from '../../board/screen';
import type { GivenFile } from '../../bridge/files';
import type { Message } from '../../bridge/module';
import { isOutOfMemory, Remote, Stopped } from '../../bridge/remote';
import { alert, ask } from '../../widgets/dialogs';
import { make } from '../../widgets/dom';
import { explainStorageFault } from '../../widgets/storage-notice';
import { readAhead } from '../grid/read-ahead';
import { ProgressDialog } from './progress';
import type { Imported, ReportItem } from './types';

const choices = new Map([
  ['replace', TSR_CONFLICT_REPLACE],
  ['keep-both', TSR_CONFLICT_KEEP_BOTH],
]);

/** What the worker says waits until the progress has gone, or it would go with that dialog. */
class ImportWorker extends Remote<Calls> {
  private readonly held: Message[] = [];

  protected override deliver(message: Message): void {
    if (message.kind === 'progress') super.deliver(message);
    else this.held.push(message);
  }

  speak(): void {
    this.held.splice(0).forEach((message) => super.deliver(message));
  }
}

function explain(failure: Error): string {
  if (failure.name === 'Error') return failure.message;
  return isOutOfMemory(failure)
    ? 'There is not enough memory for these files. Try fewer at a time.'
    : explainStorageFault(failure);
}

/** Null after a message. */
async function attempt(
  engine: LevelsEngine,
  files: GivenFile[],
  choice: number,
): Promise<Imported | null> {
  const paths = [...new Set(files.map(({ path }) => path.split('/')[0]))];
  const remote = new ImportWorker(levelsModule, ['store']);
  const progress = new ProgressDialog(engine.calls, () => remote.stop());
  remote.onProgress = (done, total) => progress.show(done, total);
  try {
    try {
      const failure = await remote.changes.web_levels_open();
      if (failure) throw new Error(failure);
      await remote.give(files);
      return await remote.changes.web_levels_import(JSON.stringify(paths), choice);
    } finally {
      remote.stop();
      await engine.refresh();
      await readAhead(engine.calls);
      progress.close();
      remote.speak();
    }
  } catch (failure) {
    if (failure instanceof Stopped) engine.calls.web_levels_import_stopped();
    else await alert('Could Not Import', `${explain(failure as Error)} Nothing was imported.`);
    return null;
  }
}

function makeReport(items: ReportItem[]): HTMLElement | undefined {
  if (items.length === 0) return undefined;
  const list = make('ul', { class: 'levels-list', tabindex: '0', 'aria-label': 'Report' });
  for (const { heading, sentence } of items)
    list.append(make('li', {}, make('b', { dir: 'auto' }, heading), sentence));
  return list;
}

/** `arrive` shows what each try has brought in. A later try settles conflicts. */
export async function importLevels(
  engine: LevelsEngine,
  files: GivenFile[],
  arrive: (imported: Imported) => void,
): Promise<void> {
  for (let choice: number | undefined = TSR_CONFLICT_REPORT; choice !== undefined;) {
    const imported = await attempt(engine, files, choice);
    if (imported) arrive(imported);
    if (!imported?.ending) return;
    const { question, report } = imported.ending;
    choice = choices.get(await ask(question, { content: makeReport(report) }));
  }
}
