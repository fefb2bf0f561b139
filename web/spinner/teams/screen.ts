// The screen that splits the list into teams.
import { make } from '../../widgets/dom';
import type { ShortcutGroup } from '../../widgets/keys';
import { backToWheel, type Cover } from '../covers';
import type { SpinnerEngine } from '../engine';

export class TeamsScreen implements Cover {
  private readonly back = make('button', { 'data-icon': 'arrow-left', 'aria-label': 'Back' });
  readonly element = make('div', {}, this.back);

  constructor(readonly engine: SpinnerEngine) {
    this.back.onclick = backToWheel;
  }

  enter(): void {}

  takeFocus(): void {
    this.back.focus();
  }

  shortcuts(): ShortcutGroup[] {
    return [];
  }
}
