// What is done to the chosen level, for its buttons, its menu and its keys.
import * as view from '#bindings/constants';
import { shareLevel } from '../../play/link';
import { ask } from '../../widgets/dialogs';
import { make } from '../../widgets/dom';
import { type MenuItem, showMenu } from '../../widgets/menu';
import { go } from '../../widgets/place';
import { download } from '../../widgets/transfer';
import { askWhereToMove } from '../arrange/move-to';
import type { Inputs } from '../inputs';

async function rename(inputs: Inputs): Promise<void> {
  const { calls } = inputs.engine;
  const { level, name } = calls.web_levels_details();
  const field = make('input', { required: '', pattern: '.*\\S.*', dir: 'auto', value: name });
  field.autocomplete = 'off';
  const content = make('label', { class: 'field' }, 'Name', field);
  const answer = ask(calls.web_levels_rename_question(), { content });
  field.select();
  if ((await answer) === 'rename') inputs.change(() => calls.web_levels_rename(level, field.value));
}

function exportLevel(inputs: Inputs): void {
  inputs.change((calls) => {
    const name = calls.web_levels_export();
    if (name) download(name, [inputs.engine.take(name)]);
  });
}

function isInGrid(): boolean {
  return document.activeElement?.matches('.levels-card') ?? false;
}

function toggle(inputs: Inputs): void {
  const stay = isInGrid();
  inputs.change((calls) => calls.web_levels_toggle(stay));
}

const commands: Record<number, (inputs: Inputs, level: string) => unknown> = {
  [view.VIEW_LEVEL_PLAY]: (_, level) => go(['levels', 'play', level]),
  [view.VIEW_LEVEL_WATCH_MOVES]: (_, level) => go(['levels', 'play', level, 'moves']),
  [view.VIEW_LEVEL_WATCH_DISTANCE]: (_, level) => go(['levels', 'play', level, 'distance']),
  [view.VIEW_LEVEL_EDIT]: (_, level) => go(['levels', 'edit', level]),
  [view.VIEW_LEVEL_RENAME]: rename,
  [view.VIEW_LEVEL_DUPLICATE]: (inputs) => inputs.change((calls) => calls.web_levels_duplicate()),
  [view.VIEW_LEVEL_EXPORT]: exportLevel,
  [view.VIEW_LEVEL_REMOVE]: (inputs) => inputs.change((calls) => calls.web_levels_remove()),
  [view.VIEW_LEVEL_TAKE_OFF]: toggle,
  [view.VIEW_LEVEL_TOGGLE]: toggle,
  [view.VIEW_LEVEL_MOVE_TO]: askWhereToMove,
};

function withChosen(inputs: Inputs, action: number, work: (level: string) => unknown): void {
  inputs.run((calls) => {
    const { level } = calls.web_levels_details();
    if (level && calls.web_levels_can(action)) work(level);
  });
}

/** Does a ViewLevelAction, if it can be done. */
export function perform(inputs: Inputs, action: number): void {
  withChosen(inputs, action, (level) => commands[action]?.(inputs, level));
}

export function performMainAction(inputs: Inputs): void {
  inputs.run((calls) => perform(inputs, calls.web_levels_main_action()));
}

/** Only a level that can be played makes a link. */
export function shareChosen(inputs: Inputs): void {
  withChosen(inputs, view.VIEW_LEVEL_PLAY, (level) => shareLevel(inputs.engine, level));
}

export function showLevelMenu(inputs: Inputs, opener: HTMLElement): void {
  const { calls } = inputs.engine;
  const { level } = calls.web_levels_details();
  const item = (label: string, action: number, work = () => perform(inputs, action)): MenuItem => ({
    label,
    enabled: calls.web_levels_can(action),
    // While the menu is open, another tab may take the level away, and the choice goes to the next.
    choose: () => inputs.run(() => calls.web_levels_details().level === level && work()),
  });
  showMenu(opener, 'More for This Level', [
    [
      item('Watch Your Fewest Moves', view.VIEW_LEVEL_WATCH_MOVES),
      item('Watch Your Least Distance', view.VIEW_LEVEL_WATCH_DISTANCE),
    ].filter((each) => each.enabled),
    [
      item('Share…', view.VIEW_LEVEL_PLAY, () => shareChosen(inputs)),
      item('Export', view.VIEW_LEVEL_EXPORT),
    ],
    [item('Rename…', view.VIEW_LEVEL_RENAME), item('Duplicate', view.VIEW_LEVEL_DUPLICATE)],
    [item('Remove', view.VIEW_LEVEL_REMOVE)],
  ]);
}
