// The look, the length of a spin, and whether winners are taken out.
import { TSR_SPIN_LIGHT, TSR_SPIN_WHEEL } from '#bindings/constants';
import type { Calls } from '#bindings/spinner';
import { bindActions, find, setPressed } from '../widgets/dom';
import { type MenuItem, showMenu } from '../widgets/menu';
import type { Changes } from './changes';
import type { Options } from './types';

const SPEEDS = { Slow: 50, Normal: 100, Fast: 200 };
const LAPS = { 'Random, 3 to 10 Laps': 0, '1 Lap': 1, '3 Laps': 3, '10 Laps': 10, '20 Laps': 20 };

export class OptionControls {
  private readonly takeOut: HTMLInputElement;

  constructor(
    private readonly calls: Calls,
    private readonly changes: Changes,
    private readonly root: HTMLElement,
  ) {
    this.takeOut = find(root, '[name=take-out]', HTMLInputElement);
    this.takeOut.onchange = () => this.choose({ takesWinnersOut: this.takeOut.checked });
    bindActions(root, {
      light: () => this.choose({ look: TSR_SPIN_LIGHT }),
      wheel: () => this.choose({ look: TSR_SPIN_WHEEL }),
      length: (button) =>
        showMenu(button, 'Speed and Laps', [this.items('speed', SPEEDS), this.items('laps', LAPS)]),
    });
  }

  show({ look, takesWinnersOut }: Options): void {
    setPressed(find(this.root, '[data-action=light]', HTMLElement), look === TSR_SPIN_LIGHT);
    setPressed(find(this.root, '[data-action=wheel]', HTMLElement), look === TSR_SPIN_WHEEL);
    this.takeOut.checked = takesWinnersOut;
  }

  choose(change: Partial<Options>): Promise<void> {
    return this.changes.toTurns(() => {
      const options = { ...this.calls.web_spinner_options(), ...change };
      const { look, takesWinnersOut, once, laps, speed } = options;
      this.calls.web_spinner_set_options(look, takesWinnersOut, once, laps, speed);
    });
  }

  private items(option: 'speed' | 'laps', values: Record<string, number>): MenuItem[] {
    const chosen = this.calls.web_spinner_options()[option];
    return Object.entries(values).map(([label, value]) => ({
      label,
      checked: value === chosen,
      exclusive: true,
      choose: () => this.choose({ [option]: value }),
    }));
  }
}
