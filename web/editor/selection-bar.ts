// What can be done with the selection, and a hint of what to do next.
import * as C from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import { find, make, setText } from '../widgets/dom';

/** An action without an icon shows its label. */
const LOOKS: Record<number, Record<string, string>> = {
  [C.VIEW_EDITOR_SELECT_ALL]: { 'data-icon': 'square-dashed' },
  [C.VIEW_EDITOR_CUT]: { 'data-icon': 'scissors' },
  [C.VIEW_EDITOR_COPY]: { 'data-icon': 'copy' },
  [C.VIEW_EDITOR_PASTE]: { 'data-icon': 'clipboard-paste' },
  [C.VIEW_EDITOR_DELETE]: { 'data-icon': 'trash-2' },
  [C.VIEW_EDITOR_MIRROR_ACROSS]: { 'data-icon': 'triangles-centerline-dashed-vertical' },
  [C.VIEW_EDITOR_MIRROR_DOWN]: { 'data-icon': 'triangles-centerline-dashed-horizontal' },
  [C.VIEW_EDITOR_ROTATE]: { 'data-icon': 'rotate-cw-square' },
  [C.VIEW_EDITOR_PLACE]: { class: 'suggested' },
};

export class SelectionBar {
  private readonly bar: HTMLElement;
  private readonly hint: HTMLElement;
  private readonly buttons = new Map<number, HTMLButtonElement>();

  constructor(
    root: HTMLElement,
    private readonly calls: Calls,
    act: (action: number) => void,
  ) {
    this.bar = find(root, '.editor-selection', HTMLElement);
    this.hint = find(root, '.editor-hint', HTMLElement);
    for (let action = C.VIEW_EDITOR_FIRST_IN_BAR; action < C.VIEW_EDITOR_ACTION_COUNT; action++) {
      const { label } = calls.web_editor_offer(action);
      const look: Record<string, string> = { class: 'flat', ...LOOKS[action] };
      const button = look['data-icon']
        ? make('button', { ...look, 'aria-label': label })
        : make('button', look, label);
      button.onclick = () => act(action);
      this.buttons.set(action, button);
    }
    this.bar.append(...this.buttons.values());
  }

  show(): void {
    for (const [action, button] of this.buttons) {
      const { isOffered, tip } = this.calls.web_editor_offer(action);
      button.hidden = !isOffered;
      button.title = tip;
    }
    this.bar.hidden = [...this.buttons.values()].every((button) => button.hidden);
    setText(this.hint, this.calls.web_editor_hint());
  }
}
