// The More menu, and the keys of its items.
import { bindActions } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import { showMenu } from '../widgets/menu';
import { go } from '../widgets/place';
import type { SealedScreen } from './sealed/screen';

const makeTeams = (): void => go(['spinner', 'teams']);
const sealRaffle = (): void => go(['spinner', 'sealed']);

export class More {
  constructor(
    root: HTMLElement,
    private readonly sealed: SealedScreen,
  ) {
    bindActions(root, { more: (button) => this.showMenu(button) });
  }

  shortcuts(): ShortcutGroup {
    return {
      title: 'Classes and Raffles',
      shortcuts: [
        { keys: ['T'], does: 'Make teams', run: makeTeams },
        { keys: ['S'], does: 'Sealed raffle', run: sealRaffle },
      ],
    };
  }

  private showMenu(opener: HTMLElement): void {
    showMenu(opener, 'More', [
      [{ label: 'Teams…', choose: makeTeams }],
      [
        { label: 'Sealed Raffle…', choose: sealRaffle },
        { label: 'Check a Receipt…', choose: () => this.sealed.checkReceipt() },
      ],
    ]);
  }
}
