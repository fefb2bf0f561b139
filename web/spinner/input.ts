// Where the keyboard is, which the session's prompt follows, and the input that no shortcut gets.
import {
  VIEW_SPINNER_IN_ENTRIES,
  VIEW_SPINNER_ON_OTHER_CONTROL,
  VIEW_SPINNER_ON_SPIN,
} from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import { touch } from '../widgets/dom';
import { fullScreen } from '../widgets/fullscreen';
import type { Page } from '../widgets/page';
import type { Covers } from './covers';
import type { EntriesEditor } from './list/entries';
import type { Panel } from './panel';
import type { UndoOffer } from './undo';

interface Pieces {
  covers: Covers;
  panel: Panel;
  entries: EntriesEditor;
  undo: UndoOffer;
}

/** With the focus on no control, Space spins too. */
function followFocus(calls: Calls, root: HTMLElement, entries: HTMLElement): void {
  const follow = (target: EventTarget | null): void => {
    if (!(target instanceof Element) || target.matches('[data-action=spin]'))
      calls.web_spinner_follow_focus(VIEW_SPINNER_ON_SPIN);
    else if (entries.contains(target)) calls.web_spinner_follow_focus(VIEW_SPINNER_IN_ENTRIES);
    else if (!target.closest('dialog'))
      calls.web_spinner_follow_focus(VIEW_SPINNER_ON_OTHER_CONTROL);
  };
  follow(null);
  root.addEventListener('focusin', ({ target }) => follow(target));
  root.addEventListener('focusout', ({ relatedTarget }) => follow(relatedTarget));
}

export function followInput(
  calls: Calls,
  page: Page,
  { covers, panel, entries, undo }: Pieces,
): void {
  const isAway = (): boolean => page.element.hidden || covers.shown !== null;
  const followTouch = (): void => calls.web_spinner_set_touch(touch.matches);
  touch.addEventListener('change', followTouch);
  followTouch();
  followFocus(calls, page.element, entries.element);
  fullScreen.addEventListener('change', () => isAway() || page.takeFocus());
  // A click leaves the keyboard on Spin, so that Space goes on spinning.
  page.element.addEventListener('mousedown', (event) => {
    const kept = '.spinner-show, [role=tab], .spinner-foot, .spinner-results button';
    if (isAway() || panel.coversStage || !(event.target as Element).closest(kept)) return;
    event.preventDefault();
    page.takeFocus();
  });
  // Clear leaves the focus in the list, where no shortcut is given Ctrl+Z.
  entries.element.addEventListener('keydown', (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
    if (isUndo && undo.accept()) event.preventDefault();
  });
  document.addEventListener('paste', ({ target, clipboardData }) => {
    if (isAway() || document.querySelector('dialog[open]')) return;
    if (!(target instanceof HTMLTextAreaElement))
      entries.paste(clipboardData?.getData('text/plain') ?? '');
  });
}
