// A level in play. Its place is a UUID, perhaps with a best to watch, or else a link's fragment.
import {
  TSR_METRIC_DISTANCE,
  TSR_METRIC_MOVES,
  WEB_LINK_FAILED,
  WEB_LINK_IS_NEW,
} from '#bindings/constants';
import type { LevelsEngine, Screen } from '../board/screen';
import { bindActions, find, fromTemplate, setEnabled, setText } from '../widgets/dom';
import type { ShortcutGroup } from '../widgets/keys';
import { currentPlace, go, goBack, markPlace } from '../widgets/place';
import { GameView } from './game-view';
import { shareLevel } from './link';
import markup from './screen.html';
import type { Heading } from './types';

const BESTS = new Map([
  ['moves', TSR_METRIC_MOVES],
  ['distance', TSR_METRIC_DISTANCE],
]);

class PlayScreen implements Screen {
  readonly element = fromTemplate(markup);
  private readonly game: GameView;
  private heading: Heading;

  /** `link` is null for a level that the store has. */
  constructor(
    private readonly engine: LevelsEngine,
    private place: string[],
    private link: string | null,
  ) {
    const { calls } = engine;
    const leave = (): void => goBack(['levels']);
    this.heading = calls.web_play_heading();
    this.game = new GameView(engine, {
      buttons: [{ label: 'Levels', choose: leave }],
      goOn: ({ level }) =>
        go(['levels', ...(level ? ['play', level] : ['edit', 'new'])], 'replace'),
      onWatched: () => this.mark(),
      onRecorded: () => this.showHeading(),
    });
    this.element.append(this.game.element);
    bindActions(this.element, {
      leave,
      watch: () => this.watch(TSR_METRIC_MOVES),
      share: () => shareLevel(engine, this.heading.uuid),
      edit: () => go(['levels', 'edit', this.heading.uuid], 'replace'),
      keep: () => this.keep(),
    });
    this.showHeading();
    calls.web_play_resume();
    const best = BESTS.get(place[1] ?? '');
    if (best === undefined) this.mark();
    else this.watch(best);
  }

  isAt(place: string[]): boolean {
    return place.join('/') === ['play', ...this.place].join('/');
  }

  takeFocus(): void {
    this.game.takeFocus();
  }

  shortcuts(): ShortcutGroup[] {
    const leave = { keys: ['Escape'], does: 'Back to the levels', run: () => goBack(['levels']) };
    return this.game
      .shortcuts()
      .map((group) => ({ ...group, shortcuts: [...group.shortcuts, leave] }));
  }

  setShown(shown: boolean): void {
    this.game.setShown(shown);
  }

  close(): Promise<void> {
    return this.game.close();
  }

  private isHere(): boolean {
    return this.isAt(currentPlace().slice(1));
  }

  private watch(metric: number): void {
    this.game.act(() => this.engine.calls.web_play_watch_best(metric));
    this.takeFocus();
  }

  /** Makes the address that of the player's own game, unless the user has gone elsewhere. */
  private mark(): void {
    if (!this.isHere()) return;
    this.place = [this.link ?? this.heading.uuid];
    markPlace(['levels', 'play', ...this.place]);
  }

  private showHeading(heading = this.engine.calls.web_play_heading()): void {
    this.heading = heading;
    const button = (action: string): HTMLElement =>
      find(this.element, `[data-action="${action}"]`, HTMLElement);
    setText(find(this.element, '.play-title h2', HTMLElement), heading.title);
    setText(find(this.element, '.play-title p', HTMLElement), heading.subtitle);
    setEnabled(button('watch'), heading.hasSolution);
    button('share').hidden = button('edit').hidden = this.link !== null;
    button('keep').hidden = this.link === null;
    if (this.link === null) this.engine.calls.web_levels_come_back_to(heading.uuid);
  }

  private async keep(): Promise<void> {
    const { engine, link } = this;
    const uuid = await engine.change(() => engine.calls.web_play_keep(link));
    // A level that is only in memory would be lost with its link, which a reload can still open.
    if (uuid === null || engine.fault) return;
    if (uuid !== this.heading.uuid) {
      // Another tab has taken its UUID meanwhile. A user who has left is not brought back.
      if (this.isHere()) go(['levels', 'play', uuid], 'replace');
      return;
    }
    this.link = null;
    this.showHeading(this.heading);
    this.mark();
    this.takeFocus();
  }
}

export async function openPlay(engine: LevelsEngine, place: string[]): Promise<Screen | null> {
  const { calls } = engine;
  const [name = ''] = place;
  if (!name.startsWith('level=')) {
    const isOpen = await engine.change(() => calls.web_play_open(name));
    return isOpen ? new PlayScreen(engine, place, null) : null;
  }
  const opened = await engine.change(() => calls.web_play_open_link(name));
  if (opened === WEB_LINK_FAILED) return null;
  return new PlayScreen(engine, place, opened === WEB_LINK_IS_NEW ? name : null);
}
