// Makes a pack of the pages that the user chooses, and downloads it.
import { VIEW_PACKING_SECONDS_BEFORE_PROGRESS } from '#bindings/constants';
import type { LevelsEngine } from '../../board/screen';
import { Stopped } from '../../bridge/remote';
import { alert } from '../../widgets/dialogs';
import { download } from '../../widgets/transfer';
import { explainFailure, inWorker } from '../worker';
import { askForPages } from './choice';

export async function makePack(engine: LevelsEngine): Promise<void> {
  const { calls } = engine;
  const pages = await askForPages(calls);
  if (pages === null) return;
  try {
    // The worker sees only what is stored, and must not pack an older version than the page shows.
    await engine.refresh();
    if (engine.fault) throw engine.fault;
    await inWorker({
      question: calls.web_levels_packing_question(),
      secondsBeforeProgress: VIEW_PACKING_SECONDS_BEFORE_PROGRESS,
      progressAt: calls.web_levels_packing_progress,
      work: async (remote) => {
        const name = await remote.changes.web_levels_pack(pages);
        if (name) download(name, [await remote.take(name)]);
      },
    });
  } catch (failure) {
    if (failure instanceof Stopped) calls.web_levels_packing_stopped();
    else await alert('Could Not Make the Pack', explainFailure(failure as Error));
  }
}
