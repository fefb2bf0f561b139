import { codesModule } from '#bindings/codes';
import { Engine } from '../bridge/engine';
import { make } from '../widgets/dom';
import type { Page } from '../widgets/page';

export async function createPage(): Promise<Page> {
  await Engine.start(codesModule);
  const element = make('section', { tabindex: '-1' });
  return { element, enter: () => undefined, takeFocus: () => element.focus(), shortcuts: () => [] };
}
