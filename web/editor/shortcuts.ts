// The editor's keys.
import * as C from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import { runShortcut, type Shortcut, type ShortcutGroup } from '../widgets/keys';

const TITLE = 'Designing a Level';
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const DIRECTIONS = [C.TSR_LEFT, C.TSR_RIGHT, C.TSR_UP, C.TSR_DOWN];

function gridShortcuts(calls: Calls): Shortcut[] {
  const step = (use: number) => (_: unknown, index: number) =>
    calls.web_editor_step(use, DIRECTIONS[index] ?? C.TSR_UP);
  const dab = (use: number) => () => calls.web_editor_dab(use);
  const shifted = ARROWS.map((key) => `Shift+${key}`);
  return [
    { keys: ARROWS, does: 'Move the cursor', run: step(C.VIEW_BRUSH_MOVE) },
    {
      keys: ['Space', 'Enter'],
      does: 'Paint, mark a corner, pick up or put down',
      run: dab(C.VIEW_BRUSH_PAINT),
    },
    { keys: shifted, does: 'Paint while moving', run: step(C.VIEW_BRUSH_PAINT) },
    { keys: ['Delete', 'Backspace'], does: 'Erase', run: dab(C.VIEW_BRUSH_ERASE) },
  ];
}

/** A key with the focus on the grid. During a stroke only Escape does anything. */
export function pressGridKey(calls: Calls, event: KeyboardEvent): void {
  if (!calls.web_editor_is_painting())
    return runShortcut(event, [{ title: TITLE, shortcuts: gridShortcuts(calls) }]);
  if (event.key === 'Escape') calls.web_editor_cancel();
  event.preventDefault();
}

export interface Commands {
  act(action: number): void;
  back(): unknown;
}

/** The keys of the grid are only listed. A playtest leaves all plain keys to the game. */
export function editorShortcuts(
  calls: Calls,
  commands: Commands,
  isPlaytesting: boolean,
): ShortcutGroup {
  const act =
    (...actions: number[]) =>
    (_: unknown, index: number) =>
      commands.act(actions[index] ?? actions[0] ?? 0);
  // With nothing to act on, the key is the browser's, which may have text to copy.
  const clip = (action: number) => () => calls.web_editor_can(action) && commands.act(action);
  const { modes, tools } = calls.web_editor_choices();
  const drawing: Shortcut[] = [
    {
      keys: modes.map((mode) => mode.key),
      does: 'Draw, rectangle, fill or select',
      run: (_, mode) => calls.web_editor_choose_mode(mode),
    },
    {
      keys: tools.map((tool) => tool.key),
      does: 'Tile, plate, block, hollow block or eraser',
      run: (_, tool) => calls.web_editor_choose_tool(tool),
    },
    {
      keys: ['C', 'Shift+C'],
      does: 'Next or previous colour',
      run: act(C.VIEW_EDITOR_NEXT_COLOR, C.VIEW_EDITOR_PREVIOUS_COLOR),
    },
    ...gridShortcuts(calls).map(({ keys, does }) => ({ keys, does })),
    { keys: ['Ctrl+A'], does: 'Select all', run: act(C.VIEW_EDITOR_SELECT_ALL) },
    { keys: ['Ctrl+X'], does: 'Cut', run: clip(C.VIEW_EDITOR_CUT) },
    { keys: ['Ctrl+C'], does: 'Copy', run: clip(C.VIEW_EDITOR_COPY) },
    { keys: ['Ctrl+V'], does: 'Paste', run: clip(C.VIEW_EDITOR_PASTE) },
    {
      keys: ['H', 'V'],
      does: 'Mirror left to right, or top to bottom',
      run: act(C.VIEW_EDITOR_MIRROR_ACROSS, C.VIEW_EDITOR_MIRROR_DOWN),
    },
    { keys: ['T'], does: 'Rotate', run: act(C.VIEW_EDITOR_ROTATE) },
    {
      keys: ['B'],
      does: 'Use the proved best as the creator score',
      run: act(C.VIEW_EDITOR_TAKE_BEST),
    },
    {
      keys: ['+', '-', '0'],
      does: 'Zoom in, out or to fit',
      run: act(C.VIEW_EDITOR_ZOOM_IN, C.VIEW_EDITOR_ZOOM_OUT, C.VIEW_EDITOR_FIT),
    },
    { keys: ['='], run: act(C.VIEW_EDITOR_ZOOM_IN) },
    { keys: ['Ctrl+Z'], does: 'Undo', run: act(C.VIEW_EDITOR_UNDO) },
    { keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], does: 'Redo', run: act(C.VIEW_EDITOR_REDO) },
  ];
  const always: Shortcut[] = [
    { keys: ['Ctrl+Enter'], does: 'Playtest, and come back', run: act(C.VIEW_EDITOR_PLAYTEST) },
    { keys: ['F2'], does: 'Name and creators', run: act(C.VIEW_EDITOR_DETAILS) },
    { keys: ['Ctrl+S'], does: 'Save', run: act(C.VIEW_EDITOR_SAVE) },
    { keys: ['Escape'], does: 'Drop the selection, or go back', run: () => commands.back() },
  ];
  return { title: TITLE, shortcuts: isPlaytesting ? always : [...drawing, ...always] };
}
