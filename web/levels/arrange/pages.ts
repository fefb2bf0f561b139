// Titling and moving the page that shows.
import { ask, askForText } from '../../widgets/dialogs';
import { make } from '../../widgets/dom';
import type { Inputs } from '../inputs';
import { makeNumberField } from './move-to';

export function titlePage(inputs: Inputs): void {
  inputs.run(async (calls) => {
    const { page, title, canTitle } = calls.web_levels_shown_page();
    if (!canTitle) return;
    const field = { label: 'Title', value: title };
    await askForText(calls.web_levels_title_page_question(), field, (text) => {
      inputs.change(() => calls.web_levels_title_page(page, text));
      return Promise.resolve(null);
    });
  });
}

export function movePage(inputs: Inputs): void {
  inputs.run(async (calls) => {
    const { page, last, canMove } = calls.web_levels_shown_page();
    if (!canMove) return;
    const to = makeNumberField(page, last);
    const content = make('label', { class: 'field' }, 'Page', to);
    if ((await ask(calls.web_levels_move_page_question(), { content })) === 'move')
      inputs.change(() => calls.web_levels_move_page(page, to.valueAsNumber));
  });
}
