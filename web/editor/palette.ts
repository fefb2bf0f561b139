// The editor's modes, tools and colours.
import { VIEW_EDIT_MODE_SELECT } from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import { find, make } from '../widgets/dom';
import { Surface } from '../widgets/surface';
import { ModeButton } from './mode-button';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Radio buttons with pictures. A native one would take the focus from the grid at a click. */
class Row {
  private readonly buttons: HTMLButtonElement[] = [];
  private readonly pictures: Surface[] = [];

  constructor(
    private readonly element: HTMLElement,
    private readonly choose: (index: number) => void,
    private readonly draw: (index: number, side: number) => void,
  ) {}

  add(attributes: Record<string, string>, label = ''): void {
    const index = this.buttons.length;
    const canvas = make('canvas', { 'aria-hidden': 'true' });
    const button = make('button', { role: 'radio', ...attributes }, canvas, label);
    button.onclick = () => this.choose(index);
    button.onkeydown = (event) => this.step(index, event);
    this.element.append(button);
    this.buttons.push(button);
    this.pictures.push(new Surface(canvas, { draw: ({ width }) => this.draw(index, width) }));
  }

  /** One that is not in use is still where Tab stops. */
  show(chosen: number, isInUse = true): void {
    this.buttons.forEach((button, index) => {
      if (index === chosen && button.getAttribute('aria-checked') === 'false')
        button.scrollIntoView({ block: 'nearest', inline: 'center' });
      button.setAttribute('aria-checked', String(index === chosen && isInUse));
      button.tabIndex = index === chosen ? 0 : -1;
    });
    this.pictures.forEach((picture) => picture.invalidate());
  }

  dispose(): void {
    this.pictures.forEach((picture) => picture.dispose());
  }

  private step(from: number, event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = (from + step + this.buttons.length) % this.buttons.length;
    this.choose(index);
    this.buttons[index]?.focus();
  }
}

export class Palette {
  private readonly modes: Row;
  private readonly modeButton: ModeButton;
  private readonly tools: Row;
  private readonly colors: Row;

  constructor(
    root: HTMLElement,
    private readonly calls: Calls,
  ) {
    const part = (selector: string): HTMLElement => find(root, selector, HTMLElement);
    const { web_editor_set_tool, web_editor_draw_tool } = calls;
    const { web_editor_set_swatch, web_editor_draw_swatch } = calls;
    const { web_editor_set_mode, web_editor_draw_mode } = calls;
    this.modes = new Row(part('.editor-modes'), web_editor_set_mode, web_editor_draw_mode);
    this.modeButton = new ModeButton(part('.editor-mode > button'), calls);
    this.tools = new Row(part('.editor-tools'), web_editor_set_tool, web_editor_draw_tool);
    this.colors = new Row(part('.editor-colors'), web_editor_set_swatch, web_editor_draw_swatch);
    const { modes, tools, swatches } = calls.web_editor_choices();
    for (const { name, tip } of modes) this.modes.add({ title: tip }, name);
    for (const { name, tip } of tools) this.tools.add({ title: tip }, name);
    for (const name of swatches) this.colors.add({ title: name, 'aria-label': name });
  }

  show(): void {
    const mode = this.calls.web_editor_mode();
    this.modes.show(mode);
    this.modeButton.show();
    this.tools.show(this.calls.web_editor_tool(), mode !== VIEW_EDIT_MODE_SELECT);
    this.colors.show(this.calls.web_editor_swatch());
  }

  dispose(): void {
    this.modes.dispose();
    this.modeButton.dispose();
    this.tools.dispose();
    this.colors.dispose();
  }
}
