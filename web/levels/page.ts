// The way between level select, a game and the editor.
import { levelsModule } from '#bindings/levels';
import type { LevelsEngine, Screen } from '../board/screen';
import { Engine } from '../bridge/engine';
import { openEditor } from '../editor/screen';
import { openLevelLink } from '../play/link';
import { openPlay } from '../play/screen';
import { make } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import type { Page } from '../widgets/page';
import { goBack } from '../widgets/place';

const openers = new Map([
  ['play', openPlay],
  ['edit', openEditor],
]);

class LevelsPage implements Page {
  readonly element = make('section', { class: 'levels-page', tabindex: '-1' });
  /** The game or the editor that hides level select. */
  private cover: Screen | null = null;
  private coverPlace = '';
  private isShown = false;
  private visits = 0;
  private arrival = Promise.resolve();

  constructor(private readonly engine: LevelsEngine) {}

  /** One screen has closed before the next opens, and a place that was only passed is skipped. */
  enter(place: string[]): Promise<void> {
    const visit = ++this.visits;
    this.isShown = true;
    const arrival = this.arrival.then(() => (visit === this.visits ? this.show(place) : undefined));
    this.arrival = arrival.catch(() => undefined);
    return arrival;
  }

  leave(): void {
    this.isShown = false;
    this.cover?.setShown?.(false);
  }

  settle(): void {
    this.cover?.settle?.();
  }

  takeFocus(): void {
    if (this.cover) this.cover.takeFocus();
    else this.element.focus();
  }

  shortcuts(): ShortcutGroup[] {
    return this.cover?.shortcuts() ?? [];
  }

  openLink(fragment: string): unknown {
    return openLevelLink(this.engine, fragment);
  }

  private async show(place: string[]): Promise<void> {
    const [kind = '', ...rest] = place;
    if (this.cover && (this.cover.isAt?.(place) ?? this.coverPlace === place.join('/')))
      return this.cover.setShown?.(this.isShown);
    await this.cover?.close?.();
    this.cover?.element.remove();
    this.cover = null;

    const open = openers.get(kind);
    if (!open) return this.engine.calls.web_levels_come_back();
    this.cover = await open(this.engine, rest);
    if (!this.cover) return goBack(['levels']);
    this.coverPlace = place.join('/');
    this.element.append(this.cover.element);
    this.cover.setShown?.(this.isShown);
    if (!document.querySelector('dialog[open]')) this.cover.takeFocus();
  }
}

export async function createPage(): Promise<Page> {
  const engine = await Engine.start(levelsModule, ['store']);
  const failure = await engine.change(() => engine.calls.web_levels_open());
  if (failure) throw new Error(failure);
  return new LevelsPage(engine);
}
