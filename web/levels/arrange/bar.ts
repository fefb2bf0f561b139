// The buttons of Arrange, and the offer to undo a removal.
import {
  VIEW_LEVEL_MOVE_TO,
  VIEW_LEVEL_TOGGLE,
  VIEW_UNDO_OFFER_SECONDS,
} from '#bindings/constants';
import { bindActions, find, setEnabled, setText } from '../../widgets/dom';
import { note } from '../../widgets/notes';
import type { Inputs } from '../inputs';
import { perform } from '../select/commands';

export class ArrangeBar {
  withdrawOffer = (): void => undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly inputs: Inputs,
  ) {
    bindActions(element, {
      undo: () => this.undo(),
      'move-to': () => perform(inputs, VIEW_LEVEL_MOVE_TO),
      toggle: () => perform(inputs, VIEW_LEVEL_TOGGLE),
    });
  }

  showChoice(): void {
    const { calls } = this.inputs.engine;
    setEnabled(this.button('move-to'), calls.web_levels_can(VIEW_LEVEL_MOVE_TO));
    setEnabled(this.button('toggle'), calls.web_levels_can(VIEW_LEVEL_TOGGLE));
    setText(this.button('toggle'), calls.web_levels_toggle_label());
  }

  showUndo(): void {
    const { calls } = this.inputs.engine;
    setEnabled(this.button('undo'), calls.web_levels_can_undo());
    this.withdrawOffer();
    const text = calls.web_levels_undo_offer();
    const offer = { label: 'Undo', accept: () => this.undo(), seconds: VIEW_UNDO_OFFER_SECONDS };
    if (text) this.withdrawOffer = note(text, offer);
  }

  private button(action: string): HTMLElement {
    return find(this.element, `[data-action=${action}]`, HTMLElement);
  }

  private undo(): void {
    this.inputs.change((calls) => calls.web_levels_undo());
  }
}
