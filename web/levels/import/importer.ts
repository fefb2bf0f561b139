// Brings files and folders into the store. A worker imports them, and saves all of that or none.
import {
  TSR_CONFLICT_REPORT,
  VIEW_IMPORT_SECONDS_BEFORE_PROGRESS,
  VIEW_WINS_ASK,
} from '#bindings/constants';
import type { LevelsEngine } from '../../board/screen';
import type { GivenFile } from '../../bridge/files';
import { Stopped } from '../../bridge/remote';
import { alert, ask } from '../../widgets/dialogs';
import { make } from '../../widgets/dom';
import { readAhead } from '../grid/read-ahead';
import { explainFailure, inWorker } from '../worker';
import type { Imported, NextTry, ReportItem, Terms } from './types';

/** Null after a message. */
async function attempt(
  engine: LevelsEngine,
  files: GivenFile[],
  { choice, wins }: Terms,
): Promise<Imported | null> {
  const { calls } = engine;
  const paths = [...new Set(files.map(({ path }) => path.split('/')[0]))];
  try {
    return await inWorker({
      question: calls.web_levels_import_question(),
      secondsBeforeProgress: VIEW_IMPORT_SECONDS_BEFORE_PROGRESS,
      progressAt: calls.web_levels_import_progress,
      work: async (remote) => {
        await remote.calls.web_levels_set_mode(calls.web_levels_mode());
        await remote.give(files);
        return remote.changes.web_levels_import(JSON.stringify(paths), choice, wins);
      },
      catchUp: async () => {
        await engine.refresh();
        await readAhead(calls);
      },
    });
  } catch (failure) {
    if (failure instanceof Stopped) calls.web_levels_import_stopped();
    else
      await alert('Could Not Import', `${explainFailure(failure as Error)} Nothing was imported.`);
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

/** `arrive` shows what each try has brought in. A later try goes by the user's answer. */
export async function importLevels(
  engine: LevelsEngine,
  files: GivenFile[],
  arrive: (imported: Imported) => void,
): Promise<void> {
  for (let terms: NextTry = { choice: TSR_CONFLICT_REPORT, wins: VIEW_WINS_ASK }; terms;) {
    const imported = await attempt(engine, files, terms);
    if (imported) arrive(imported);
    if (!imported?.ending) return;
    const { question, report } = imported.ending;
    const answer = await ask(question, { content: makeReport(report) });
    terms = engine.calls.web_levels_import_next_try(answer, terms.choice, terms.wins);
  }
}
