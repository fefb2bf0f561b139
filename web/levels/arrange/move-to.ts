import { TSR_STORE_MAX_PAGES, TSR_STORE_PAGE_SIZE } from '#bindings/constants';
import { ask } from '../../widgets/dialogs';
import { make } from '../../widgets/dom';
import type { Inputs } from '../inputs';

export function makeNumberField(value: number, most: number): HTMLInputElement {
  const limits = { min: '1', max: String(most), required: '' };
  const field = make('input', { type: 'number', inputmode: 'numeric', ...limits });
  field.valueAsNumber = value;
  field.onfocus = () => field.select();
  return field;
}

/** Asks where the chosen level should go, and moves it there. */
export async function askWhereToMove(inputs: Inputs): Promise<void> {
  const { calls } = inputs.engine;
  const { level, name } = calls.web_levels_details();
  const suggested = calls.web_levels_move_question(name);
  const page = makeNumberField(suggested.page, TSR_STORE_MAX_PAGES);
  const place = makeNumberField(suggested.place, TSR_STORE_PAGE_SIZE);
  const content = make(
    'div',
    { class: 'row' },
    make('label', { class: 'field grow' }, 'Page', page),
    make('label', { class: 'field grow' }, 'Place', place),
  );
  if ((await ask(suggested.question, { content })) === 'move')
    inputs.change(() => calls.web_levels_move(level, page.valueAsNumber, place.valueAsNumber));
}
