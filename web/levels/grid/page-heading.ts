// What stands above a page: its title and how much of it is solved or, in Arrange, its buttons.
import { bindActions, find, setEnabled, setText } from '../../widgets/dom';
import { movePage, titlePage } from '../arrange/pages';
import type { Inputs } from '../inputs';

export class PageHeading {
  constructor(
    private readonly element: HTMLElement,
    private readonly inputs: Inputs,
  ) {
    bindActions(element, {
      'title-page': () => titlePage(inputs),
      'move-page': () => movePage(inputs),
    });
  }

  show(): void {
    const { calls } = this.inputs.engine;
    const part = (selector: string): HTMLElement => find(this.element, selector, HTMLElement);
    const { title, tally, finished } = calls.web_levels_page_heading();
    const { canTitle, canMove } = calls.web_levels_shown_page();
    setText(part('h2'), title);
    part('h2').title = title;
    setText(part('.levels-tally'), finished ? '' : tally);
    setText(part('.levels-finished'), finished ? tally : '');
    setEnabled(part('[data-action=title-page]'), canTitle);
    setEnabled(part('[data-action=move-page]'), canMove);
  }
}
