// Where the row of modes has no room, one button shows the mode and opens a menu of them.
import type { Calls } from '#bindings/levels';
import { find, setText } from '../widgets/dom';
import { showMenu } from '../widgets/menu';
import { Surface } from '../widgets/surface';

export class ModeButton {
  private readonly names: string[];
  private readonly picture: Surface;

  constructor(
    private readonly button: HTMLElement,
    private readonly calls: Calls,
  ) {
    this.names = calls.web_editor_choices().modes.map(({ name }) => name);
    this.picture = new Surface(find(button, 'canvas', HTMLCanvasElement), {
      draw: ({ width }) => calls.web_editor_draw_mode(calls.web_editor_mode(), width),
    });
    button.onclick = () => this.openMenu();
  }

  show(): void {
    const name = this.names[this.calls.web_editor_mode()] ?? '';
    setText(find(this.button, 'span', HTMLElement), name);
    this.button.setAttribute('aria-label', `Mode: ${name}`);
    this.picture.invalidate();
  }

  dispose(): void {
    this.picture.dispose();
  }

  private openMenu(): void {
    const items = this.names.map((label, mode) => ({
      label,
      exclusive: true,
      checked: mode === this.calls.web_editor_mode(),
      choose: () => this.calls.web_editor_set_mode(mode),
    }));
    showMenu(this.button, 'Mode', [items]);
  }
}
