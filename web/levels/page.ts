import { levelsModule } from '#bindings/levels';
import { Engine } from '../bridge/engine';
import { make } from '../widgets/dom';
import type { Page } from '../widgets/page';

export async function createPage(): Promise<Page> {
  await Engine.start(levelsModule);
  const element = make('section', { tabindex: '-1' });
  return { element, enter: () => undefined, takeFocus: () => element.focus(), shortcuts: () => [] };
}
