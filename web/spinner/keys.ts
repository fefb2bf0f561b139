import type { Calls } from '#bindings/spinner';
import type { ShortcutGroup } from '../widgets/keys';
import type { Changes } from './changes';
import type { EntriesEditor } from './list/entries';
import type { Panel } from './panel';
import type { Spinning } from './spinning';
import type { UndoOffer } from './undo';

interface Pieces {
  spinning: Spinning;
  panel: Panel;
  entries: EntriesEditor;
  undo: UndoOffer;
}

export function spinnerKeys(
  calls: Calls,
  changes: Changes,
  { spinning, panel, entries, undo }: Pieces,
  returnToStage: () => void,
): ShortcutGroup {
  const edit = (): void => {
    panel.open('entries');
    entries.takeFocus();
  };
  // Otherwise the key is left for leaving full screen.
  const stopEditing = (): boolean => {
    const isInPanel = panel.coversStage || !!document.activeElement?.closest('.spinner-panel');
    if (isInPanel) returnToStage();
    return isInPanel;
  };
  return {
    title: 'Spinner',
    shortcuts: [
      { keys: ['Space'], does: 'Spin', run: () => spinning.spin() },
      { keys: ['A'], does: 'Show all', run: () => changes.toTurns(calls.web_spinner_show_all) },
      {
        keys: ['Delete', 'Backspace'],
        does: 'Take the winner out, or put it back',
        run: () => changes.toTurns(calls.web_spinner_toggle_out),
      },
      {
        keys: ['L'],
        does: 'Switch between the light and the wheel',
        run: () => changes.toTurns(calls.web_spinner_switch_look),
      },
      { keys: ['F9'], does: 'Show or hide the side panel', run: () => panel.toggle() },
      { keys: ['Ctrl+E'], does: 'Edit the entries', run: edit },
      {
        keys: ['Escape'],
        does: 'Stop drawing winners, or editing',
        run: () => spinning.stop() || stopEditing(),
      },
      {
        keys: ['Ctrl+Enter'],
        does: 'Spin, even while editing',
        run: () => spinning.spin(),
      },
      { keys: ['Ctrl+V'], does: 'Paste a new list' },
      { keys: ['Ctrl+O'], does: 'Open a list', run: () => entries.chooseFile() },
      { keys: ['Ctrl+Z'], does: 'Bring back the last list', run: () => undo.accept() },
      { keys: ['Ctrl+S'], does: 'Save the wheel', run: () => calls.web_spinner_save() },
    ],
  };
}
