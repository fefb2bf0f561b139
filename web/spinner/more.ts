// The More menu, and the keys of its items.
import type { Calls } from '#bindings/spinner';
import { askForText } from '../widgets/dialogs';
import { bindActions } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import { showMenu } from '../widgets/menu';
import { go } from '../widgets/place';
import type { Changes } from './changes';
import type { OptionControls } from './options';
import { showRegister } from './register';
import type { SealedScreen } from './sealed/screen';
import type { Spinning } from './spinning';

const makeTeams = (): void => go(['spinner', 'teams']);
const sealRaffle = (): void => go(['spinner', 'sealed']);

interface Pieces {
  spinning: Spinning;
  options: OptionControls;
  sealed: SealedScreen;
}

export class More {
  constructor(
    private readonly calls: Calls,
    private readonly changes: Changes,
    root: HTMLElement,
    private readonly pieces: Pieces,
  ) {
    bindActions(root, { more: (button) => this.showMenu(button) });
  }

  shortcuts(): ShortcutGroup {
    return {
      title: 'Classes and Raffles',
      shortcuts: [
        { keys: ['R'], does: 'Mark who is absent', run: () => this.markAbsent() },
        { keys: ['N'], does: 'The winner is not here', run: () => this.excuseWinner() },
        { keys: ['T'], does: 'Make teams', run: makeTeams },
        { keys: ['W'], does: 'Draw several winners', run: () => this.drawSeveral() },
        { keys: ['G'], does: 'Spin a range of numbers', run: () => this.openRange() },
        { keys: ['S'], does: 'Sealed raffle', run: sealRaffle },
      ],
    };
  }

  private showMenu(opener: HTMLElement): void {
    const { options, sealed } = this.pieces;
    const { canToggle } = this.calls.web_spinner_raffle();
    const { once } = this.calls.web_spinner_options();
    showMenu(opener, 'More', [
      [
        { label: 'Mark Absent…', choose: () => this.markAbsent() },
        { label: 'Winner Is Absent', enabled: canToggle, choose: () => this.excuseWinner() },
        { label: 'Teams…', choose: makeTeams },
      ],
      [
        { label: 'Draw Several Winners…', choose: () => this.drawSeveral() },
        { label: 'Number Range…', choose: () => this.openRange() },
        {
          label: 'One Win to a Person',
          checked: once,
          choose: () => options.choose({ once: !once }),
        },
      ],
      [
        { label: 'Sealed Raffle…', choose: sealRaffle },
        { label: 'Check a Receipt…', choose: () => sealed.checkReceipt() },
      ],
    ]);
  }

  private markAbsent(): Promise<void> {
    this.pieces.spinning.settle();
    return showRegister(this.calls, this.changes);
  }

  private excuseWinner(): Promise<void> {
    return this.changes.toTurns(this.calls.web_spinner_excuse_winner);
  }

  private drawSeveral(): Promise<void> {
    const { dialog, ...field } = this.calls.web_spinner_several_question();
    return askForText(dialog, { ...field, inputMode: 'numeric' }, (count) =>
      this.pieces.spinning.drawSeveral(count),
    );
  }

  private openRange(): Promise<void> {
    const { dialog, ...field } = this.calls.web_spinner_range_question();
    return askForText(dialog, field, (range) =>
      this.changes.toTurns(() => this.calls.web_spinner_open_range(range)),
    );
  }
}
