// A new tab opens with the list that was used last. One that another tab had typed is set aside.
import { recall } from '../widgets/settings';
import { displacedLists, LIST } from '../widgets/shared-settings';
import type { SpinnerEngine } from './engine';

export async function setDisplacedListsAside(engine: SpinnerEngine): Promise<void> {
  for (const [item, list] of displacedLists()) {
    if (list[LIST] === recall(LIST)) continue;
    const text = (key: string): string => list[`spinner/${key}`] ?? '';
    const number = (key: string): number => Number(text(key));
    const isKept = await engine.change(() =>
      engine.calls.web_spinner_set_aside(
        text('entries'),
        text('name'),
        text('out'),
        number('labels'),
        number('joined'),
        number('weights'),
        number('skip'),
        !!number('whole-lines'),
      ),
    );
    if (isKept && !engine.fault) localStorage.removeItem(item);
  }
}
