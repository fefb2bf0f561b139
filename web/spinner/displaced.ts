// A new tab opens with the list that was used last. One that another tab had typed is set aside.
import { recall } from '../widgets/settings';
import { displacedLists, LIST } from '../widgets/shared-settings';
import type { SpinnerEngine } from './engine';

export async function setDisplacedListsAside(engine: SpinnerEngine): Promise<void> {
  for (const [item, list] of displacedLists()) {
    if (list[LIST] === recall(LIST)) continue;
    const isKept = await engine.change(() =>
      engine.calls.web_spinner_set_aside(JSON.stringify(list)),
    );
    if (isKept && !engine.fault) localStorage.removeItem(item);
  }
}
