// The menu of saved wheels, and the questions that save and remove one.
import { VIEW_SAVED_WHEELS_NAME, VIEW_SAVED_WHEELS_QUESTION } from '#bindings/constants';
import { ask } from '../widgets/dialogs';
import { bindActions, find, make, setText } from '../widgets/dom';
import { showPopup } from '../widgets/menu';
import type { Changes } from './changes';
import type { SpinnerEngine } from './engine';
import type { SavedRow } from './types';

interface RowActions {
  open(name: string | null): unknown;
  remove(name: string): unknown;
}

function makeRow(row: SavedRow, menu: HTMLDialogElement, actions: RowActions): HTMLElement {
  const { name, title, count } = row;
  const closeAnd = (act: () => unknown) => () => {
    menu.close();
    act();
  };
  const open = make(
    'button',
    { class: 'flat grow' },
    make('span', { dir: 'auto' }, title),
    make('span', { class: 'dim' }, count),
  );
  open.onclick = closeAnd(() => actions.open(name));
  if (name === null) return make('div', { class: 'row' }, open);
  const remove = make('button', {
    class: 'flat',
    'data-icon': 'trash-2',
    'aria-label': row.remove,
    title: 'Remove',
  });
  remove.onclick = closeAnd(() => actions.remove(name));
  return make('div', { class: 'row' }, open, remove);
}

export class SavedWheels {
  constructor(
    private readonly engine: SpinnerEngine,
    private readonly changes: Changes,
    private readonly root: HTMLElement,
  ) {
    engine.listen('saved', (what) => this.show(what));
    bindActions(root, {
      saved: (button) => this.showMenu(button),
      save: () => engine.calls.web_spinner_save(),
    });
    this.show(VIEW_SAVED_WHEELS_NAME);
  }

  private show(what: number): void {
    const title = find(this.root, '.spinner-saved span', HTMLElement);
    if (what & VIEW_SAVED_WHEELS_NAME) setText(title, this.engine.calls.web_spinner_saved_title());
    if (what & VIEW_SAVED_WHEELS_QUESTION) void this.askQuestion();
  }

  private showMenu(opener: HTMLElement): void {
    const { calls } = this.engine;
    const menu = make('dialog', { class: 'spinner-wheels', 'aria-label': 'Saved Wheels' });
    const add = (rows: SavedRow[], actions: RowActions): void =>
      menu.append(...rows.map((row) => makeRow(row, menu, actions)));
    add(calls.web_spinner_saved_wheels(), {
      open: (name) => this.changes.toWheels(() => calls.web_spinner_open_saved(name)),
      remove: calls.web_spinner_remove_saved,
    });
    const aside = calls.web_spinner_lists_aside();
    if (aside.length > 0) menu.append(make('h2', { class: 'dim' }, 'Set aside'));
    add(aside, {
      open: (id) => this.changes.toWheels(() => calls.web_spinner_open_aside(id)),
      remove: (id) => this.removeAside(id),
    });
    void showPopup(opener, menu);
  }

  private async removeAside(id: string): Promise<void> {
    const { calls } = this.engine;
    if ((await ask(calls.web_spinner_remove_aside_question())) === 'remove')
      await this.changes.toWheels(() => calls.web_spinner_remove_aside(id));
  }

  private async askQuestion(): Promise<void> {
    const { calls } = this.engine;
    const { asksName, dialog } = calls.web_spinner_saved_question();
    const value = calls.web_spinner_saved_name() ?? '';
    const field = make('input', { value, required: '', dir: 'auto', autocomplete: 'off' });
    field.onfocus = () => field.select();
    const content = make('label', { class: 'field' }, 'Name', field);
    if ((await ask(dialog, asksName ? { content } : {})) !== 'cancel')
      await this.changes.toWheels(() => calls.web_spinner_agree(asksName ? field.value : null));
  }
}
