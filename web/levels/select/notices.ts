// What is said above the levels: a damaged order, and unsaved work.
import { ask } from '../../widgets/dialogs';
import { bindActions, find, setText } from '../../widgets/dom';
import { go } from '../../widgets/place';
import type { Inputs } from '../inputs';

export class Notices {
  private draft = '';

  constructor(
    private readonly element: HTMLElement,
    private readonly inputs: Inputs,
  ) {
    bindActions(element, {
      recover: () => go(['levels', 'edit', this.draft]),
      discard: () => this.discard(this.draft),
    });
  }

  showOrder(): void {
    this.show('.levels-damage', this.inputs.engine.calls.web_levels_order_notice());
  }

  showDraft(): void {
    const notice = this.inputs.engine.calls.web_levels_draft_notice();
    this.draft = notice?.level ?? '';
    this.show('.levels-draft', notice?.text ?? null);
  }

  private show(selector: string, text: string | null): void {
    const bar = find(this.element, selector, HTMLElement);
    bar.hidden = !text;
    setText(find(bar, 'p', HTMLElement), text);
  }

  private async discard(level: string): Promise<void> {
    if ((await ask(this.inputs.engine.calls.web_levels_discard_question())) === 'discard')
      this.inputs.change((calls) => calls.web_levels_discard_draft(level));
  }
}
