// A browser has no `tessera levels restore`, so it lists the trash.
import { ask } from '../../widgets/dialogs';
import { make } from '../../widgets/dom';
import type { Inputs } from '../inputs';

export async function showTrash(inputs: Inputs): Promise<void> {
  const { question, items } = inputs.engine.calls.web_levels_trash();
  const closing = new AbortController();
  let wanted = '';
  const rows = items.map(({ level, name, byline }) => {
    const button = make('button', { type: 'button', 'aria-label': `Restore ${name}` }, 'Restore');
    button.onclick = () => {
      wanted = level;
      closing.abort();
    };
    const title = make('b', { dir: 'auto' }, name);
    const label = make('span', { class: 'grow' }, title, make('span', { class: 'dim' }, byline));
    return make('li', { class: 'row' }, label, button);
  });
  const content = rows.length > 0 ? make('ul', { class: 'levels-list' }, ...rows) : undefined;
  await ask(question, { content, signal: closing.signal });
  if (wanted) inputs.change((calls) => calls.web_levels_restore(wanted));
}
