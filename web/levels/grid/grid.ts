// A page of cards, with the arrows that turn it.
import { TSR_STORE_PAGE_SIZE } from '#bindings/constants';
import { bindActions, find, setEnabled, setText } from '../../widgets/dom';
import { announce } from '../../widgets/notes';
import type { Inputs } from '../inputs';
import { CardView } from './card';
import { type Movement, type Point, watchGestures } from './gestures';
import { slideIn, startSwipe } from './swiping';
import type { GridPage } from './types';

export interface GridOwner {
  /** Does what Enter does to the chosen level. */
  activate(): void;
  /** Whether a finger's tap on a level of this grid also activates it. */
  opensAtTap(wasChosen: boolean): boolean;
  /** What to say of a page that has been turned to, if that is more than its number. */
  spokenPage(): string | null;
  /** Null where levels are not dragged. */
  startDrag(card: CardView, from: Point): Movement | null;
}

export class Grid {
  readonly cards: CardView[];
  private readonly list: HTMLElement;
  private page: GridPage | null = null;
  private wasTapped = false;

  /** `which` is a WebGrid. */
  constructor(
    readonly element: HTMLElement,
    readonly which: number,
    private readonly inputs: Inputs,
    private readonly owner: GridOwner,
  ) {
    const { calls } = inputs.engine;
    this.cards = Array.from(
      { length: TSR_STORE_PAGE_SIZE },
      (_, card) => new CardView(calls, () => calls.web_levels_card_picture(which, card)),
    );
    this.list = find(element, '.levels-cards', HTMLElement);
    this.list.append(...this.cards.map((card) => card.element));
    bindActions(element, { previous: () => this.turn(-1), next: () => this.turn(1) });
    this.list.addEventListener('focusin', () => {
      if (!this.isActive) inputs.run(() => calls.web_levels_enter(which));
    });
    this.list.ondblclick = ({ target }) => {
      if (!this.wasTapped && this.cardAt(target as Element)?.level) owner.activate();
    };
    watchGestures(find(element, '.levels-sheet', HTMLElement), {
      hold: (target) => this.choose(this.cardAt(target)),
      startMoving: (target, from, isSwipe) => this.startMoving(target, from, isSwipe),
      click: (target, byFinger) => this.click(this.cardAt(target), byFinger),
    });
  }

  get isActive(): boolean {
    return this.inputs.engine.calls.web_levels_active_grid() === this.which;
  }

  get hasFocus(): boolean {
    return this.list.contains(document.activeElement);
  }

  get chosen(): CardView | undefined {
    return this.cards[this.inputs.engine.calls.web_levels_chosen_card(this.which)];
  }

  cardAt(target: Element | null): CardView | undefined {
    return this.cards.find((card) => card.element.contains(target));
  }

  /** `way` is -1 or 1. */
  arrow(way: number): HTMLElement {
    return find(this.element, `[data-action=${way < 0 ? 'previous' : 'next'}]`, HTMLElement);
  }

  canTurn(way: number): boolean {
    return (way < 0 ? this.page?.hasPrevious : this.page?.hasNext) ?? false;
  }

  turn(pages: number): void {
    this.inputs.run((calls) => {
      if (!calls.web_levels_turn(this.which, pages) || !this.page) return;
      slideIn(this.list, Math.sign(pages));
      announce(this.owner.spokenPage() ?? this.page.title);
    });
  }

  takeFocus(): void {
    this.chosen?.element.focus({ preventScroll: true });
  }

  showCards(): void {
    const page = (this.page = this.inputs.engine.calls.web_levels_grid_page(this.which));
    this.list.style.setProperty('--columns', String(page.columns));
    this.cards.forEach((card, index) => card.show(page.cards[index]));
    setText(find(this.element, '.levels-title', HTMLElement), page.title);
    setText(find(this.element, '.levels-emptiness', HTMLElement), page.emptiness);
    for (const way of [-1, 1]) setEnabled(this.arrow(way), this.canTurn(way));
  }

  showChoice(): void {
    const { chosen, isActive } = this;
    this.cards.forEach((card) => card.setChosen(card === chosen));
    this.element.classList.toggle('levels-active', isActive);
    if (isActive && this.hasFocus) this.takeFocus();
  }

  private choose(card: CardView | undefined): void {
    if (!card?.level) return;
    this.inputs.run((calls) => {
      calls.web_levels_choose(this.which, this.cards.indexOf(card));
      calls.web_levels_enter(this.which);
      this.takeFocus();
    });
  }

  private click(card: CardView | undefined, byFinger: boolean): void {
    const wasChosen = card === this.chosen;
    this.wasTapped = byFinger;
    this.choose(card);
    if (!card?.level) this.takeFocus();
    else if (byFinger && this.owner.opensAtTap(wasChosen)) this.owner.activate();
  }

  private startMoving(target: Element, from: Point, isSwipe: boolean): Movement | null {
    const card = this.cardAt(target);
    const drag = card ? this.owner.startDrag(card, from) : null;
    return drag ?? (isSwipe ? startSwipe(this.list, from, this) : null);
  }
}
