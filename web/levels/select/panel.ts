// The chosen level in full.
import { VIEW_LEVEL_EDIT, VIEW_LEVEL_PLAY } from '#bindings/constants';
import { bindActions, find, setEnabled, setText } from '../../widgets/dom';
import { makeMark } from '../grid/marks';
import { Thumbnail } from '../grid/thumbnail';
import type { Inputs } from '../inputs';
import { perform, showLevelMenu } from './commands';
import type { Details } from './types';

export class Panel {
  private readonly thumbnail: Thumbnail;

  constructor(
    readonly element: HTMLElement,
    private readonly inputs: Inputs,
  ) {
    this.thumbnail = new Thumbnail(inputs.engine.calls);
    element.prepend(this.thumbnail.element);
    bindActions(element, {
      play: () => perform(inputs, VIEW_LEVEL_PLAY),
      edit: () => perform(inputs, VIEW_LEVEL_EDIT),
      more: (button) => inputs.run(() => showLevelMenu(inputs, button)),
    });
  }

  show(details: Details): void {
    const { calls } = this.inputs.engine;
    const part = (selector: string): HTMLElement => find(this.element, selector, HTMLElement);
    this.thumbnail.show(details.picture);
    this.element.classList.toggle('levels-none-chosen', !details.level);
    for (const field of ['caption', 'name', 'byline', 'problem', 'stateLabel', 'bests'] as const)
      setText(part(`[data-field=${field}]`), details[field]);
    part('.levels-mark').replaceWith(makeMark(details.state));
    part('table').hidden = !details.scores;
    this.element
      .querySelectorAll('tbody td')
      .forEach((cell, index) => setText(cell, details.scores?.[index] ?? ''));
    setEnabled(part('[data-action=play]'), calls.web_levels_can(VIEW_LEVEL_PLAY));
    setEnabled(part('[data-action=edit]'), calls.web_levels_can(VIEW_LEVEL_EDIT));
    setEnabled(part('[data-action=more]'), !!details.level);
  }
}
