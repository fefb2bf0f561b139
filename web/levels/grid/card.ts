import type { Calls } from '#bindings/levels';
import { make, setText } from '../../widgets/dom';
import { makeMark } from './marks';
import { Thumbnail } from './thumbnail';
import type { Card, Picture } from './types';

/** One place of a grid. It stays while pages turn, and so keeps the focus or a drag. */
export class CardView {
  readonly element = make('div', { class: 'levels-card', role: 'option' });
  level: string | null = null;
  private readonly thumbnail: Thumbnail;
  private readonly spoken = make('span', { class: 'unseen' });
  private readonly caption = make('div', { class: 'levels-caption', 'aria-hidden': 'true' });

  constructor(
    calls: Calls,
    private readonly readPicture: () => Picture,
  ) {
    this.thumbnail = new Thumbnail(calls);
    const face = make('div', { class: 'levels-face' }, this.thumbnail.element, this.caption);
    this.element.append(face, this.spoken);
  }

  /** Without a card, the grid's shape has no room for this place. */
  show(card: Card | undefined): void {
    if (card?.level !== this.level) this.thumbnail.clear();
    this.level = card?.level ?? null;
    this.element.hidden = !card;
    if (!card) return;
    setText(this.spoken, card.spoken);
    this.element.setAttribute('aria-disabled', String(!card.level));
    if (card.level) this.thumbnail.showSoon(this.readPicture);
    this.caption.replaceChildren(
      card.number && make('b', {}, card.number),
      make('span', { class: 'levels-card-name', dir: 'auto' }, card.name),
      makeMark(card.state),
    );
  }

  setChosen(chosen: boolean): void {
    this.element.setAttribute('aria-selected', String(chosen));
    this.element.tabIndex = chosen ? 0 : -1;
  }

  /** A picture of it as it is now. */
  copy(): HTMLElement {
    const copy = this.element.cloneNode(true) as HTMLElement;
    const { canvas } = this.thumbnail;
    copy.querySelector('canvas')?.getContext('2d')?.drawImage(canvas, 0, 0);
    copy.inert = true;
    copy.style.setProperty('width', `${this.element.offsetWidth}px`);
    copy.style.setProperty('height', `${this.element.offsetHeight}px`);
    return copy;
  }
}
