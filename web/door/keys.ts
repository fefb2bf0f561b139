// Takes codes from a keyboard, or from a hand scanner, which types one and then Enter or Tab.
import { touch } from '../widgets/dom';

/** No person types this many keys this quickly. */
const BURST = { keys: 4, msPerKey: 60 };
/** Longer than any stutter of a scanner within a code. */
const PAUSE_MS = 1000;
/** Some scanners end with two keys, and the second must press no button. */
const SECOND_END_MS = 300;

function isCharacter(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  return [...event.key].length === 1 && !isShortcut;
}

export class CodeField {
  /** The characters since the last pause. */
  private run = { text: '', start: 0, end: -Infinity };
  private endedAt = -Infinity;

  constructor(
    private readonly field: HTMLInputElement,
    private readonly take: (code: string) => void,
  ) {
    field.form?.addEventListener('submit', (event) => {
      event.preventDefault();
      this.submit();
    });
    addEventListener('keydown', (event) => this.press(event), { capture: true });
  }

  private press(event: KeyboardEvent): void {
    if (this.field.closest('[hidden]') || event.isComposing) return;
    if (event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey)) this.end(event);
    else if (isCharacter(event)) this.add(event);
  }

  /** A space presses a button, and Tab leaves one, unless it comes in the midst of a scan. */
  private isForField({ target, timeStamp }: KeyboardEvent): boolean {
    return target === this.field || timeStamp - this.run.end < PAUSE_MS;
  }

  private add(event: KeyboardEvent): void {
    const { key, timeStamp } = event;
    if (key === ' ' && !this.isForField(event)) return;
    if (timeStamp - this.run.end >= PAUSE_MS) this.run = { text: '', start: timeStamp, end: 0 };
    this.run.text += key;
    this.run.end = timeStamp;
    if (event.target === this.field) return;
    event.preventDefault();
    document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
    this.field.value += key;
    this.field.dispatchEvent(new Event('input'));
    // On a phone, the focus would bring up a keyboard over the answer.
    if (!touch.matches) this.field.focus();
  }

  private end(event: KeyboardEvent): void {
    if (this.field.value && this.isForField(event)) {
      event.preventDefault();
      this.endedAt = event.timeStamp;
      if (this.isBurst()) this.field.value = this.run.text;
      this.submit();
    } else if (event.timeStamp - this.endedAt < SECOND_END_MS) event.preventDefault();
  }

  /** A scan stands alone, and is not joined to what someone left half typed. */
  private isBurst(): boolean {
    const { text, start, end } = this.run;
    return text.length >= BURST.keys && end - start < BURST.msPerKey * (text.length - 1);
  }

  private submit(): void {
    const code = this.field.value.trim();
    this.field.value = '';
    this.run = { text: '', start: 0, end: -Infinity };
    if (touch.matches) this.field.blur();
    if (code) this.take(code);
  }
}
