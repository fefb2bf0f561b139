// The window's keys, but for those that a browser keeps to itself.
import * as view from '#bindings/constants';
import type { Shortcut, ShortcutGroup } from '../../widgets/keys';
import { movePage, titlePage } from '../arrange/pages';
import type { Grid } from '../grid/grid';
import type { Inputs } from '../inputs';
import { perform, performMainAction, shareChosen } from './commands';

export interface KeyTargets {
  activeGrid(): Grid;
  setMode(mode: number): void;
  search(): void;
  newLevel(): void;
  openLevels(): void;
}

/** Each key has an amount. */
function stepping(
  amounts: Record<string, number>,
  does: string | undefined,
  step: (amount: number) => void,
): Shortcut {
  const run = (_: KeyboardEvent, index: number): void => step(Object.values(amounts)[index] ?? 0);
  return { keys: Object.keys(amounts), does, run };
}

function gridKeys(inputs: Inputs, targets: KeyTargets): Shortcut[] {
  const { calls } = inputs.engine;
  const inGrid = (move: (grid: Grid, amount: number) => void) => (amount: number) =>
    inputs.run(() => {
      move(targets.activeGrid(), amount);
      targets.activeGrid().takeFocus();
    });
  const across = inGrid((grid, step) => calls.web_levels_step_across(grid.which, step));
  const down = inGrid((grid, rows) => calls.web_levels_step_down(grid.which, rows));
  const turn = inGrid((grid, pages) => grid.turn(pages));
  const { TSR_STORE_PAGE_SIZE: places, TSR_STORE_MAX_PAGES: pages } = view;
  return [
    { keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], does: 'Choose a level' },
    stepping({ ArrowLeft: -1, ArrowRight: 1, Home: -places, End: places }, undefined, across),
    stepping({ ArrowUp: -1, ArrowDown: 1 }, undefined, down),
    stepping({ PageUp: -1, PageDown: 1 }, 'Turn the page', turn),
    stepping({ 'Alt+PageUp': -10, 'Alt+PageDown': 10 }, 'Turn ten pages', turn),
    stepping({ 'Ctrl+Home': -pages, 'Ctrl+End': pages }, 'First or last page', turn),
  ];
}

export function selectShortcuts(inputs: Inputs, targets: KeyTargets): ShortcutGroup[] {
  const command = (keys: string[], does: string, action: number): Shortcut => ({
    keys,
    does,
    run: () => perform(inputs, action),
  });
  const shiftPlace = (by: number): void =>
    inputs.change((calls) => calls.web_levels_shift_place(by));
  const shiftPage = (by: number): void => inputs.change((calls) => calls.web_levels_shift_page(by));
  const slidePage = (by: number): void => inputs.change((calls) => calls.web_levels_slide_page(by));
  const undo = (): void => inputs.change((calls) => calls.web_levels_undo());
  const row = view.VIEW_PAGE_SIDE;
  const choosing: Shortcut[] = [
    ...gridKeys(inputs, targets),
    { keys: ['Enter', 'Space'], does: 'Play', run: () => performMainAction(inputs) },
    {
      keys: ['1', '2', '3'],
      does: 'Pages, My Levels or Arrange',
      run: (_, mode) => targets.setMode(mode),
    },
    { keys: ['/', 'Ctrl+F'], does: 'Search My Levels', run: () => targets.search() },
    { keys: ['N'], does: 'New level', run: () => targets.newLevel() },
    command(['E'], 'Edit', view.VIEW_LEVEL_EDIT),
    command(['F2'], 'Rename', view.VIEW_LEVEL_RENAME),
    command(['Ctrl+D'], 'Duplicate', view.VIEW_LEVEL_DUPLICATE),
    command(['Ctrl+Delete', 'Ctrl+Backspace'], 'Remove', view.VIEW_LEVEL_REMOVE),
    { keys: ['Ctrl+O'], does: 'Open levels or a pack', run: () => targets.openLevels() },
    command(['Ctrl+S'], 'Export', view.VIEW_LEVEL_EXPORT),
    { keys: ['S'], does: 'Share', run: () => shareChosen(inputs) },
  ];
  const arranging: Shortcut[] = [
    stepping({ 'Shift+ArrowLeft': -1, 'Shift+ArrowRight': 1 }, 'Move within the page', shiftPlace),
    stepping({ 'Shift+ArrowUp': -row, 'Shift+ArrowDown': row }, undefined, shiftPlace),
    stepping({ 'Shift+PageUp': -1, 'Shift+PageDown': 1 }, 'Move to another page', shiftPage),
    command(['M'], 'Move to any page and place', view.VIEW_LEVEL_MOVE_TO),
    { keys: ['Enter'], does: 'Add one of My Levels to the page' },
    command(['Delete', 'Backspace'], 'Take off the page', view.VIEW_LEVEL_TAKE_OFF),
    { keys: ['Shift+F2'], does: 'Title the page', run: () => titlePage(inputs) },
    stepping(
      { 'Alt+Shift+PageUp': -1, 'Alt+Shift+PageDown': 1 },
      'Move the page earlier or later',
      slidePage,
    ),
    { keys: ['Shift+M'], does: 'Move the page anywhere', run: () => movePage(inputs) },
    { keys: ['Ctrl+Z'], does: 'Undo', run: undo },
  ];
  return [
    { title: 'Choosing a Level', shortcuts: choosing },
    { title: 'Arranging Levels', shortcuts: arranging },
  ];
}
