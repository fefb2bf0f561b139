// The game that web_game_open() has begun, with its counters and buttons: in play or in a playtest.
import { VIEW_GAME_CONTROLS, VIEW_GAME_PLAYFIELD, VIEW_GAME_WON } from '#bindings/constants';
import type { LevelsEngine } from '../board/screen';
import { bindActions, find, fromTemplate, setEnabled, setText } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import markup from './game-view.html';
import { Playfield } from './playfield';
import type { Controls, Onward } from './types';
import { type CardButton, showFigures, WinCard } from './win-card';

/** A search that lasts this long shows its progress, and can be stopped. */
const REPORT_MS = 250;

export interface GameOptions {
  /** For the win's card, after Replay. */
  buttons: CardButton[];
  /** The user has taken the way on that a win offers, by the card's last button. */
  goOn?(onward: Onward): unknown;
  /** The user has stopped watching a solution. */
  onWatched?(): void;
  /** A win has gone to the store, and its card is about to show. */
  onRecorded?(): void;
}

export class GameView {
  readonly element = fromTemplate(markup);
  private readonly controls = find(this.element, '.play-controls', HTMLElement);
  private readonly playfield: Playfield;
  private readonly card: WinCard;
  /** While a win is on its way to the storage. */
  private saving: Promise<void> | null = null;
  private reporter = 0;
  private isClosed = false;

  constructor(
    private readonly engine: LevelsEngine,
    private readonly options: GameOptions,
  ) {
    const { calls } = engine;
    this.playfield = new Playfield(this.element, calls);
    const replay = { label: 'Replay', choose: () => this.act(calls.web_game_replay) };
    this.card = new WinCard(
      find(this.element, '.play-win', HTMLElement),
      [replay, ...options.buttons],
      (onward) => options.goOn?.(onward),
    );
    bindActions(this.element, {
      undo: () => this.act(calls.web_game_undo),
      redo: () => this.act(calls.web_game_redo),
      restart: () => this.act(calls.web_game_restart),
      hint: () => this.act(calls.web_game_ask_for_hint),
      stop: () => this.stop(),
    });
    // After a click on a button, Space should still choose a block.
    this.element.addEventListener('mousedown', (event) => {
      event.preventDefault();
      this.takeFocus();
    });
    engine.listen('game', (what) => this.follow(what));
    this.follow(VIEW_GAME_PLAYFIELD | VIEW_GAME_CONTROLS);
  }

  takeFocus(): void {
    if (this.card.element.hidden) this.playfield.board.focus({ preventScroll: true });
    else this.card.takeFocus();
  }

  shortcuts(): ShortcutGroup[] {
    const { calls } = this.engine;
    const run = (action: () => void) => () => this.act(action);
    const shortcuts = [
      ...this.playfield.shortcuts(),
      { keys: ['Z', 'Ctrl+Z', 'Backspace'], does: 'Undo', run: run(calls.web_game_undo) },
      { keys: ['Y', 'Ctrl+Y', 'Ctrl+Shift+Z'], does: 'Redo', run: run(calls.web_game_redo) },
      { keys: ['R'], does: 'Restart', run: run(calls.web_game_restart) },
      { keys: ['H'], does: 'Hint', run: run(calls.web_game_ask_for_hint) },
      { keys: ['Escape'], run: () => this.stop() },
    ];
    return this.isClosed ? [] : [{ title: 'Playing', shortcuts }];
  }

  setShown(shown: boolean): void {
    if (!this.isClosed) this.playfield.setShown(shown);
  }

  /** Does something to the game: at once, unless a win is being saved. */
  act(action: () => void): void {
    if (this.isClosed) return;
    if (this.saving) void this.saving.then(() => this.act(action));
    else action();
  }

  /** Frees the game. For a playtest, which saves nothing, that is done before this returns. */
  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    this.engine.listen('game', () => undefined);
    clearTimeout(this.reporter);
    this.playfield.dispose();
    if (this.saving) await this.saving;
    this.engine.calls.web_game_close();
  }

  /** Returns whether there was a search or a solution to stop. */
  private stop(): boolean {
    const { calls } = this.engine;
    const { isSearching, isWatching } = calls.web_game_controls();
    if (isSearching) calls.web_game_stop_searching();
    if (isWatching) {
      calls.web_game_stop_watching();
      this.options.onWatched?.();
    }
    return isSearching || isWatching;
  }

  private follow(what: number): void {
    const { calls } = this.engine;
    if (what & VIEW_GAME_WON && calls.web_game_holds_wins()) this.saving = this.saveWin();
    if (what & VIEW_GAME_PLAYFIELD) this.playfield.refresh();
    if (what & VIEW_GAME_CONTROLS) this.showControls(calls.web_game_controls());
  }

  private async saveWin(): Promise<void> {
    const { engine } = this;
    await engine.change(engine.calls.web_game_record_win);
    this.saving = null;
    this.options.onRecorded?.();
    engine.calls.web_game_release_win(!engine.fault);
  }

  private button(action: string): HTMLElement {
    return find(this.controls, `[data-action="${action}"]`, HTMLElement);
  }

  private showControls(controls: Controls, isLongSearch = false): void {
    const { message, progress, card } = controls;
    const focused = document.activeElement;
    const cardWasShown = !this.card.element.hidden;
    setText(
      find(this.controls, '.play-message', HTMLElement),
      progress ? `${message} (${progress})` : message,
    );
    setText(find(this.controls, '.play-lesson-room', HTMLElement), controls.lesson);
    showFigures(this.controls, controls.counters);
    setEnabled(this.button('undo'), controls.canUndo);
    setEnabled(this.button('redo'), controls.canRedo);
    setEnabled(this.button('restart'), controls.canUndo);
    setEnabled(this.button('hint'), controls.canHint);
    this.showStop(controls.isWatching ? 'Stop Watching' : isLongSearch ? 'Stop Searching' : null);
    this.watchSearch(controls.isSearching);
    if (card) this.card.show(card);
    else this.card.element.hidden = true;
    this.controls.inert = !!card;
    const lostFocus = this.element.contains(focused) && focused?.closest('[hidden]');
    if ((cardWasShown !== !!card || lostFocus) && !document.querySelector('dialog[open]'))
      this.takeFocus();
  }

  /** It takes the place of Hint. */
  private showStop(label: string | null): void {
    const stop = this.button('stop');
    stop.setAttribute('aria-label', (stop.title = label ?? ''));
    stop.hidden = !label;
    this.button('hint').hidden = !!label;
  }

  private watchSearch(isSearching: boolean): void {
    const report = (): void => this.showControls(this.engine.calls.web_game_controls(), true);
    clearTimeout(this.reporter);
    if (isSearching) this.reporter = window.setTimeout(report, REPORT_MS);
  }
}
