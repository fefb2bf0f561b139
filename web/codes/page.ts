// The Codes page. Its places are #/codes and #/codes/uuids, and on a phone /list under each.
import { type Calls, codesModule } from '#bindings/codes';
import { Engine } from '../bridge/engine';
import type { GivenFile } from '../bridge/files';
import { bindActions, find, fromTemplate, narrow, setPressed, touch } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import type { Page } from '../widgets/page';
import { go, goBack, markPlace } from '../widgets/place';
import { CodesTab } from './codes-tab';
import markup from './page.html';
import type { Tab } from './tab';
import { UuidsTab } from './uuids-tab';

class CodesPage implements Page {
  readonly element = fromTemplate(markup);
  readonly codes: CodesTab;
  private readonly uuids: UuidsTab;
  private tab: Tab;
  private isOnList = false;

  constructor(calls: Calls) {
    const turns = { toResults: () => this.toResults(), back: () => goBack(this.place) };
    this.tab = this.codes = new CodesTab(calls, turns);
    this.uuids = new UuidsTab(calls, turns);
    bindActions(this.element, {
      tab: ({ value }) => go(value === 'uuids' ? ['codes', value] : ['codes'], 'replace'),
    });
    for (const tab of [this.codes, this.uuids]) {
      this.element.append(tab.side, tab.results.element);
      bindActions(tab.side, { create: () => tab.create(), results: turns.toResults });
      for (const field of tab.side.querySelectorAll<HTMLElement>('[enterkeyhint=go]')) {
        field.addEventListener('keydown', (event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          tab.create();
        });
      }
      // Finished codes are no loss: new ones are as good as any that never left the page.
      addEventListener('beforeunload', (event) => {
        if (!tab.results.isBusy) return;
        event.preventDefault();
        event.returnValue = true; // for Chrome before 119
      });
    }
  }

  enter(place: string[]): void {
    const wasOnList = this.isOnList;
    this.tab = place[0] === 'uuids' ? this.uuids : this.codes;
    this.isOnList = place.at(-1) === 'list' && this.tab.results.figures !== null;
    if (!this.isOnList) markPlace(this.place);
    this.element.classList.toggle('codes-on-list', this.isOnList);
    for (const [name, tab] of Object.entries({ codes: this.codes, uuids: this.uuids })) {
      tab.side.hidden = tab.results.element.hidden = tab !== this.tab;
      setPressed(find(this.element, `[value=${name}]`, HTMLElement), tab === this.tab);
    }
    if (wasOnList !== this.isOnList) this.takeFocus();
  }

  takeFocus(): void {
    if (this.isOnList && narrow.matches) this.tab.results.takeFocus();
    else if (touch.matches) this.element.focus();
    else find(this.tab.side, '[data-action=create]', HTMLElement).focus({ preventScroll: true });
  }

  shortcuts(): ShortcutGroup[] {
    const { tab } = this;
    const { results } = tab;
    const hasSelectedText = (): boolean => !!getSelection()?.toString();
    const shortcuts = [
      { keys: ['Ctrl+Enter'], does: 'Create', run: () => tab.create() },
      {
        keys: ['Escape'],
        does: 'Stop, or select none',
        run: () => tab.stop() || results.deselect(),
      },
      { keys: ['Ctrl+A'], does: 'In the list, select all' },
      { keys: ['Space'], does: 'In the list, select one more' },
      {
        keys: ['Ctrl+C'],
        does: 'Copy what is selected, or all',
        run: () => !hasSelectedText() && results.copy(),
      },
      { keys: ['Ctrl+S'], does: 'Export as CSV', run: () => void results.export('csv') },
    ];
    return [{ title: 'Codes', shortcuts }];
  }

  openFiles([file]: GivenFile[]): void {
    go(['codes'], 'replace');
    if (file) this.codes.form.session.openElements(file);
  }

  /** That of the side of the tab on show. */
  private get place(): string[] {
    return this.tab === this.uuids ? ['codes', 'uuids'] : ['codes'];
  }

  private toResults(): void {
    find(this.tab.side, '[data-action=results]', HTMLElement).hidden = false;
    if (narrow.matches) go([...this.place, 'list']);
  }
}

export async function createPage(): Promise<Page> {
  const { calls } = await Engine.start(codesModule);
  const page = new CodesPage(calls);
  const { form } = page.codes;
  form.show(await form.session.open());
  return page;
}
