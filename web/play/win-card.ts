// The card that takes the place of a game's controls once it is won.
import { makeMark } from '../levels/grid/marks';
import { find, make, setText } from '../widgets/dom';
import type { Card, Figure, Milestone, Onward } from './types';

export interface CardButton {
  label: string;
  choose(): unknown;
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
    private readonly goOn: (onward: Onward) => unknown,
  ) {}

  show(card: Card): void {
    const { element } = this;
    setText(find(element, '#play-rating', HTMLElement), card.heading);
    setText(find(element, '.play-advice', HTMLElement), card.advice);
    setText(find(element, '.play-note', HTMLElement), card.note);
    showFigures(element, card.figures);
    if (element.hidden) {
      this.showMilestone(card.milestone);
      this.offerButtons(card.onward);
    }
    element.hidden = false;
  }

  takeFocus(): void {
    find(this.element, '.suggested', HTMLElement).focus({ preventScroll: true });
  }

  private showMilestone(milestone: Milestone | null): void {
    const part = (name: string): HTMLElement => find(this.element, `.play-${name}`, HTMLElement);
    part('card').dataset.finished = milestone?.finished ?? 'level';
    part('milestone').hidden = !milestone;
    if (!milestone) return;
    setText(part('finished'), milestone.heading);
    setText(part('page'), milestone.title);
    setText(part('summary'), milestone.summary);
    part('marks').replaceChildren(...milestone.marks.map((state) => makeMark(state)));
  }

  private offerButtons(onward: Onward | null): void {
    const offered = [...this.buttons];
    if (onward) offered.push({ label: onward.label, choose: () => this.goOn(onward) });
    const made = offered.map((each) => {
      const button = make('button', { type: 'button' }, each.label);
      button.classList.toggle('suggested', each === offered.at(-1));
      button.onclick = () => each.choose();
      return button;
    });
    find(this.element, '.play-choices', HTMLElement).replaceChildren(...made);
  }
}
