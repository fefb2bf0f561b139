// The card that takes the place of a game's controls once it is won.
import { find, make, setText } from '../widgets/dom';
import type { Card, Figure } from './types';

export interface CardButton {
  label: string;
  choose(): unknown;
  /** Asked each time that the card shows. */
  isOffered?(): boolean;
}

/** Fills each `.play-figure` under the root. A screen reader can't see their headings. */
export function showFigures(root: HTMLElement, figures: Figure[]): void {
  root.querySelectorAll<HTMLElement>('.play-figure').forEach((element, index) => {
    const { shown = '', spoken = '' } = figures[index] ?? {};
    setText(element, shown);
    element.hidden = !shown;
    element.title = spoken;
    element.setAttribute('aria-label', spoken);
  });
}

export class WinCard {
  /** The last button on offer is the suggested one. */
  constructor(
    readonly element: HTMLElement,
    private readonly buttons: CardButton[],
  ) {}

  show(card: Card): void {
    const { element } = this;
    setText(find(element, 'h2', HTMLElement), card.heading);
    setText(find(element, '.play-note', HTMLElement), card.note);
    showFigures(element, card.figures);
    if (element.hidden) this.offerButtons();
    element.hidden = false;
  }

  takeFocus(): void {
    find(this.element, '.suggested', HTMLElement).focus({ preventScroll: true });
  }

  private offerButtons(): void {
    const offered = this.buttons.filter((each) => each.isOffered?.() ?? true);
    const made = offered.map((each) => {
      const button = make('button', { type: 'button' }, each.label);
      button.classList.toggle('suggested', each === offered.at(-1));
      button.onclick = () => each.choose();
      return button;
    });
    find(this.element, '.play-choices', HTMLElement).replaceChildren(...made);
  }
}
