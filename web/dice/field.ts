// A field for dice, with its menu of common ones.
import type { Calls } from '#bindings/dice';
import { find, fromTemplate, setText } from '../widgets/dom';
import { type MenuItem, showMenu } from '../widgets/menu';
import markup from './field.html';
import type { Verdict } from './types';

export class DiceField {
  readonly element = fromTemplate(markup);
  private readonly input = find(this.element, 'input', HTMLInputElement);
  private readonly fault = find(this.element, '.fault', HTMLElement);

  /** `done` is called when the user has finished with it, and takes the focus away. */
  constructor(
    private readonly calls: Calls,
    private readonly compared: boolean,
    private readonly done: () => void,
  ) {
    const name = compared ? 'Dice to Compare' : 'Dice to Throw';
    const { input, fault } = this;
    fault.id = compared ? 'dice-compared-fault' : 'dice-fault';
    input.setAttribute('aria-label', name);
    input.setAttribute('aria-describedby', fault.id);
    input.oninput = () => this.showFault(null);
    input.onkeydown = (event) => this.takeKey(event);
    // The focus also leaves for another window, which must not judge half-typed dice.
    input.onblur = () => document.hasFocus() && this.commit();
    const opener = find(this.element, 'button', HTMLButtonElement);
    opener.setAttribute('aria-label', `Choose ${name}`);
    opener.onclick = () => showMenu(opener, 'Common Dice', this.menu());
    this.revert();
  }

  /** Shows the dice that are chosen. */
  revert(): void {
    const text = this.calls.web_dice_text(this.compared) ?? '';
    if (this.input.value !== text) this.input.value = text;
    this.showFault(null);
  }

  edit(): void {
    this.input.focus();
    this.input.select();
  }

  /** Takes what was typed, or else puts the cursor at its fault. */
  insist(): boolean {
    const fault = this.commit();
    if (!fault) return true;
    const characters = [...this.input.value];
    const offset = (count: number): number => characters.slice(0, count).join('').length;
    this.input.focus();
    this.input.setSelectionRange(offset(fault.position), offset(fault.position + 1));
    this.fault.scrollIntoView({ block: 'nearest' });
    return false;
  }

  private commit(): Verdict {
    const fault = this.calls.web_dice_enter(this.compared, this.input.value);
    if (fault) this.showFault(fault.sentence);
    else this.revert();
    return fault;
  }

  private showFault(sentence: string | null): void {
    setText(this.fault, sentence);
    this.input.setAttribute('aria-invalid', String(sentence !== null));
  }

  private takeKey(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') this.revert();
    if (this.insist()) this.done();
  }

  private menu(): MenuItem[][] {
    const chosen = this.calls.web_dice_text(this.compared);
    const item = (label: string, notation: string): MenuItem => ({
      label,
      checked: notation === chosen,
      exclusive: true,
      choose: () => {
        this.input.value = notation;
        if (this.insist()) this.done();
      },
    });
    const sections: MenuItem[][] = this.compared ? [[item('None', '')]] : [];
    for (const { name, notation, startsSection } of this.calls.web_dice_common()) {
      if (startsSection) sections.push([]);
      sections.at(-1)?.push(item(name, notation));
    }
    return sections;
  }
}
