// One level being designed, or its playtest.
import * as C from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import type { LevelsEngine, Screen } from '../board/screen';
import { GameView } from '../play/game-view';
import { find, fromTemplate } from '../widgets/dom';
import { isFullScreen } from '../widgets/fullscreen';
import type { ShortcutGroup } from '../widgets/keys';
import { explainStorageFault } from '../widgets/storage-notice';
import { Address } from './address';
import { Controls } from './controls';
import { DrawingBoard } from './drawing-board';
import markup from './editor.html';
import { Keeper } from './keeper';
import { Palette } from './palette';
import { Saving } from './saving';
import { SelectionBar } from './selection-bar';
import { type Commands, editorShortcuts } from './shortcuts';

const NEW_LEVEL = 'new';

class EditorScreen implements Screen, Commands {
  readonly element = fromTemplate(markup);
  private readonly bench = find(this.element, '.editor-bench', HTMLElement);
  private readonly closed = new AbortController();
  private readonly calls: Calls;
  private readonly controls: Controls;
  private readonly palette: Palette;
  private readonly bar: SelectionBar;
  private readonly board: DrawingBoard;
  private readonly saving: Saving;
  private readonly keeper: Keeper;
  private playtest: GameView | null = null;

  constructor(
    private readonly engine: LevelsEngine,
    private readonly address: Address,
  ) {
    const { signal } = this.closed;
    const calls = (this.calls = engine.calls);
    this.controls = new Controls(this.element, calls, this);
    this.palette = new Palette(this.element, calls);
    this.bar = new SelectionBar(this.element, calls, (action) => this.act(action));
    this.board = new DrawingBoard(find(this.element, '.editor-grid', HTMLElement), calls, signal);
    this.saving = new Saving(engine, signal);
    this.keeper = new Keeper(engine, signal, () => this.markKept());
    engine.listen('editor', (what) => signal.aborted || this.follow(what));
    this.follow(C.VIEW_EDITOR_LEVEL | C.VIEW_EDITOR_SOLVABILITY | C.VIEW_EDITOR_PALETTE);
  }

  takeFocus(): void {
    (this.playtest ?? this.board).takeFocus();
  }

  shortcuts(): ShortcutGroup[] {
    if (this.closed.signal.aborted) return [];
    const commands = { act: this.act.bind(this), back: () => this.escape() };
    const own = editorShortcuts(this.calls, commands, !!this.playtest);
    return [...(this.playtest?.shortcuts() ?? []), own];
  }

  isAt(place: string[]): boolean {
    return this.address.isAt(place);
  }

  setShown(shown: boolean): void {
    this.change(() => this.calls.web_editor_set_shown(shown));
    this.playtest?.setShown(shown);
    if (!shown || this.address.arrive() === !!this.playtest) return;
    this.act(C.VIEW_EDITOR_PLAYTEST);
    this.address.setPlaytesting(!!this.playtest);
  }

  settle(): void {
    if (this.closed.signal.aborted) return;
    this.calls.web_editor_lift();
    this.keeper.keep();
  }

  async close(): Promise<void> {
    this.closed.abort();
    this.element.inert = true;
    this.palette.dispose();
    await this.playtest?.close();
    await this.engine.change(() => this.calls.web_editor_close());
  }

  act(action: number): void {
    const writes = action === C.VIEW_EDITOR_SAVE || action === C.VIEW_EDITOR_DUPLICATE;
    if (writes) this.change(() => this.calls.web_editor_do(action));
    else if (!this.closed.signal.aborted) this.calls.web_editor_do(action);
  }

  back(): void {
    if (this.playtest) this.calls.web_editor_end_playtest();
    else this.change(() => this.calls.web_editor_may_leave() && this.address.leave());
  }

  /** It gives up what is in hand first, and then leaves full screen. */
  private escape(): unknown {
    return (!this.playtest && this.calls.web_editor_escape()) || (!isFullScreen() && this.back());
  }

  private change(work: () => unknown): void {
    if (!this.closed.signal.aborted) void this.engine.change(work);
  }

  private follow(what: number): void {
    const focused = document.activeElement;
    if (what & C.VIEW_EDITOR_SOLVABILITY) this.controls.showVerdict();
    if (what & C.VIEW_EDITOR_LEVEL) this.showLevel();
    if (what & C.VIEW_EDITOR_PICTURE) this.board.showPicture();
    if (what & (C.VIEW_EDITOR_CURSOR | C.VIEW_EDITOR_PALETTE)) this.board.showCursor();
    if (what & C.VIEW_EDITOR_PALETTE) this.palette.show();
    // A button that has done its work goes, and would take the focus with it.
    if (focused?.matches('.editor-bench button[hidden]')) this.takeFocus();
    if (what & C.VIEW_EDITOR_ASK) void this.saving.ask();
    if (what & C.VIEW_EDITOR_CHOOSE_FILE) this.saving.export();
    if (what & C.VIEW_EDITOR_SHOW_LINK) this.saving.share();
    if (what & C.VIEW_EDITOR_SAVED) this.checkSave();
    if (what & C.VIEW_EDITOR_MAY_LEAVE && !this.calls.web_editor_level().isModified)
      void this.address.leave();
  }

  private showLevel(): void {
    const level = this.calls.web_editor_level();
    this.controls.showLevel(level);
    this.bar.show();
    this.element.dataset.draft = 'waiting';
    this.keeper.keep();
    if (level.isPlaytesting === !!this.playtest) return;
    this.bench.hidden = level.isPlaytesting;
    void this.playtest?.close();
    this.playtest?.element.remove();
    this.playtest = level.isPlaytesting ? this.beginPlaytest() : null;
    this.takeFocus();
    this.address.setPlaytesting(level.isPlaytesting);
  }

  private beginPlaytest(): GameView {
    const end = (): void => this.calls.web_editor_end_playtest();
    this.calls.web_editor_open_game();
    const buttons = [{ label: 'Keep Editing', choose: end }];
    const view = new GameView(this.engine, { buttons, onWatched: end });
    this.element.append(view.element);
    view.setShown(true);
    this.calls.web_editor_start_game();
    return view;
  }

  /** The session takes a level for saved once it is written, which is only in memory. */
  private checkSave(): void {
    const { fault, calls } = this.engine;
    calls.web_levels_come_back_to(calls.web_editor_level().uuid);
    if (fault) calls.web_editor_take_back_save(explainStorageFault(fault));
    else this.markKept();
  }

  private markKept(): void {
    this.element.dataset.draft = 'kept';
    this.address.setLevel(this.calls.web_editor_level().keptUnder ?? NEW_LEVEL);
  }
}

/** Null after a message. */
export async function openEditor(
  engine: LevelsEngine,
  [level = NEW_LEVEL]: string[],
): Promise<Screen | null> {
  const uuid = level === NEW_LEVEL ? null : level;
  if (!(await engine.change(() => engine.calls.web_editor_open(uuid)))) return null;
  engine.calls.web_levels_come_back_to(uuid);
  return new EditorScreen(engine, new Address(level));
}
