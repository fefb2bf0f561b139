// The way between level select, a game and the editor.
import { levelsModule } from '#bindings/levels';
import type { LevelsEngine, Screen } from '../board/screen';
import { startSolver } from '../board/solver';
import { Engine } from '../bridge/engine';
import type { GivenFile } from '../bridge/files';
import { openEditor } from '../editor/screen';
import { openLevelLink } from '../play/link';
import { openPlay } from '../play/screen';
import { make } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import type { Page } from '../widgets/page';
import { go, goBack } from '../widgets/place';
import { chooseFiles } from '../widgets/transfer';
import { readAhead } from './grid/read-ahead';
import { importLevels } from './import/importer';
import type { Imported } from './import/types';
import { SelectScreen } from './select/screen';

const openers = new Map([
  ['play', openPlay],
  ['edit', openEditor],
]);

class LevelsPage implements Page {
  readonly element = make('section', { class: 'levels-page' });
  private readonly select: SelectScreen;
  /** The game or the editor that hides level select. */
  private cover: Screen | null = null;
  /** Null once the cover is out of date. */
  private coverPlace: string | null = null;
  private isShown = false;
  private visits = 0;
  private arrival = Promise.resolve();
  private imports = Promise.resolve();

  constructor(private readonly engine: LevelsEngine) {
    this.select = new SelectScreen(engine, async (what) => this.openFiles(await chooseFiles(what)));
    this.select.element.hidden = true;
    this.element.append(this.select.element);
  }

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
    (this.cover ?? this.select).setShown?.(false);
  }

  settle(): void {
    this.cover?.settle?.();
  }

  takeFocus(): void {
    (this.cover ?? this.select).takeFocus();
  }

  shortcuts(): ShortcutGroup[] {
    return this.cover?.shortcuts() ?? (this.select.element.hidden ? [] : this.select.shortcuts());
  }

  openLink(fragment: string): unknown {
    return openLevelLink(fragment);
  }

  /** Files that are dropped during an import wait for their turn. */
  openFiles(files: GivenFile[]): void {
    if (files.length === 0) return;
    this.imports = this.imports.then(async () => {
      await importLevels(this.engine, files, (imported) => this.showImported(imported));
      if (this.isShown) this.takeFocus();
    });
  }

  private showImported({ opens, reveals, mode }: Imported): void {
    if (reveals) {
      this.engine.calls.web_levels_set_mode(mode);
      this.engine.calls.web_levels_come_back_to(reveals);
    }
    if (!this.isShown) return;
    if (opens) {
      this.coverPlace = null;
      go(['levels', opens.edits ? 'edit' : 'play', opens.level], this.cover ? 'replace' : 'step');
    } else if (reveals && this.cover) goBack(['levels']);
    else if (reveals) this.select.setShown(true);
  }

  private isCoveredBy(place: string[]): boolean {
    if (!this.cover || this.coverPlace === null) return false;
    return this.cover.isAt?.(place) ?? this.coverPlace === place.join('/');
  }

  private async show(place: string[]): Promise<void> {
    if (this.isCoveredBy(place)) return this.cover?.setShown?.(this.isShown);
    await this.cover?.close?.();
    this.cover?.element.remove();
    this.cover = null;

    const [kind = '', ...rest] = place;
    const open = openers.get(kind);
    this.select.element.hidden = !!open;
    this.select.setShown(this.isShown && !open);
    if (open) {
      this.cover = await open(this.engine, rest);
      if (!this.cover) return goBack(['levels']);
      this.coverPlace = place.join('/');
      this.element.append(this.cover.element);
      this.cover.setShown?.(this.isShown);
    }
    if (this.isShown && !document.querySelector('dialog[open]')) this.takeFocus();
  }
}

export async function createPage(): Promise<Page> {
  const engine = await Engine.start(levelsModule, ['store']);
  const failure = await engine.change(() => engine.calls.web_levels_open());
  if (failure) throw new Error(failure);
  startSolver(engine);
  void readAhead(engine.calls);
  return new LevelsPage(engine);
}
