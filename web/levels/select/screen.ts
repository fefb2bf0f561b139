// Level select: the pages, My Levels, Arrange and the chosen level's panel.
import * as view from '#bindings/constants';
import type { LevelsEngine, Screen } from '../../board/screen';
import { bindActions, find, fromTemplate, setPressed, touch } from '../../widgets/dom';
import type { ShortcutGroup } from '../../widgets/keys';
import { showMenu } from '../../widgets/menu';
import { go } from '../../widgets/place';
import { recall, remember } from '../../widgets/settings';
import { ArrangeBar } from '../arrange/bar';
import { Drag } from '../arrange/dragging';
import { Grid } from '../grid/grid';
import { PageHeading } from '../grid/page-heading';
import { Inputs } from '../inputs';
import { makePack } from '../pack/packer';
import { performMainAction } from './commands';
import { Notices } from './notices';
import { Panel } from './panel';
import { Search } from './search';
import markup from './select.html';
import { type KeyTargets, selectShortcuts } from './shortcuts';
import { showTrash } from './trash';

/** In the order of ViewSelectMode. */
const MODES = ['pages', 'mine', 'arrange'];
const EVERYTHING = ~(
  view.VIEW_SELECT_FOCUS |
  view.VIEW_SELECT_FOUND |
  view.VIEW_SELECT_SEARCH_ENDED
);

/** A phone, upright or on its side. The style sheets use the same sizes. */
const small = matchMedia('(max-width: 47.99rem), (max-height: 29.99rem)');

export class SelectScreen implements Screen, KeyTargets {
  readonly element = fromTemplate(markup);
  private readonly inputs: Inputs;
  private readonly pages: Grid;
  private readonly mine: Grid;
  private readonly heading: PageHeading;
  private readonly panel: Panel;
  private readonly notices: Notices;
  private readonly bar: ArrangeBar;
  private readonly searching: Search;
  private isShown = false;

  constructor(
    private readonly engine: LevelsEngine,
    private readonly chooseImport: (what: 'files' | 'folder') => unknown,
  ) {
    const inputs = (this.inputs = new Inputs(engine));
    const part = (selector: string): HTMLElement => find(this.element, selector, HTMLElement);
    this.pages = this.makeGrid(part('.levels-pages'), view.WEB_GRID_PAGES);
    this.mine = this.makeGrid(part('.levels-mine'), view.WEB_GRID_MY_LEVELS);
    this.heading = new PageHeading(part('.levels-page-heading'), inputs);
    this.panel = new Panel(part('.levels-panel'), inputs);
    this.notices = new Notices(part('.levels-notices'), inputs);
    this.bar = new ArrangeBar(part('.levels-arrange-bar'), inputs);
    const field = find(this.element, '[type=search]', HTMLInputElement);
    this.searching = new Search(field, inputs, () => this.mine.takeFocus());
    bindActions(part('.levels-bar'), {
      mode: (button) => this.setMode(MODES.indexOf(button.value)),
      new: () => this.newLevel(),
      files: (button) => this.showFilesMenu(button),
    });

    const fit = (): void => engine.calls.web_levels_fit(small.matches, touch.matches);
    small.addEventListener('change', fit);
    fit();
    this.returnToLastPlace();
    engine.listen('select', (what) => this.show(what));
    engine.onNews = () => this.isShown && engine.calls.web_levels_refresh();
    this.show(EVERYTHING);
  }

  setShown(shown: boolean): void {
    this.isShown = shown;
    if (shown) this.engine.calls.web_levels_come_back();
    else this.bar.withdrawOffer();
  }

  takeFocus(): void {
    this.activeGrid().takeFocus();
  }

  shortcuts(): ShortcutGroup[] {
    return selectShortcuts(this.inputs, this);
  }

  activeGrid(): Grid {
    return this.pages.isActive ? this.pages : this.mine;
  }

  setMode(mode: number): void {
    this.inputs.run((calls) => calls.web_levels_set_mode(mode));
  }

  search(): void {
    this.inputs.run((calls) => {
      calls.web_levels_begin_search();
      this.searching.field.focus();
    });
  }

  newLevel(): void {
    this.inputs.run(() => go(['levels', 'edit', 'new']));
  }

  openLevels(): void {
    this.chooseImport('files');
  }

  /** The session itself remembers which level of the pages is chosen. */
  private returnToLastPlace(): void {
    const { calls } = this.engine;
    calls.web_levels_set_mode(Math.max(MODES.indexOf(recall('levels/mode') ?? ''), 0));
    calls.web_levels_come_back_to(recall('levels/unlisted'));
  }

  /** On the pages one tap plays, as in any game. In My Levels there is more to do to a level. */
  private makeGrid(element: HTMLElement, which: number): Grid {
    const { calls } = this.engine;
    return new Grid(element, which, this.inputs, {
      activate: () => performMainAction(this.inputs),
      opensAtTap: (wasChosen) =>
        calls.web_levels_mode() === view.VIEW_MODE_PAGES ||
        (calls.web_levels_mode() === view.VIEW_MODE_MY_LEVELS && wasChosen),
      spokenPage: () =>
        which === view.WEB_GRID_PAGES ? calls.web_levels_page_heading().spoken : null,
      startDrag: (card, from) =>
        card.level && calls.web_levels_allows_drags()
          ? new Drag(this.inputs, { pages: this.pages, mine: this.mine }, card, card.level, from)
          : null,
    });
  }

  private showFilesMenu(opener: HTMLElement): void {
    showMenu(opener, 'Open and Import', [
      [{ label: 'New Level', choose: () => this.newLevel() }],
      [
        { label: 'Open Levels or a Pack…', choose: () => this.openLevels() },
        { label: 'Import a Folder…', choose: () => this.chooseImport('folder') },
      ],
      [{ label: 'Make a Pack…', choose: () => this.inputs.run(() => makePack(this.engine)) }],
      [{ label: 'Trash…', choose: () => this.inputs.run(() => showTrash(this.inputs)) }],
    ]);
  }

  private show(what: number): void {
    if (what & view.VIEW_SELECT_LAYOUT) this.showMode();
    if (what & view.VIEW_SELECT_PAGES) {
      this.pages.showCards();
      this.heading.show();
      this.notices.showOrder();
    }
    if (what & view.VIEW_SELECT_MY_LEVELS) this.mine.showCards();
    if (what & view.VIEW_SELECT_CHOICE) this.showChoice();
    if (what & view.VIEW_SELECT_DRAFTS) this.notices.showDraft();
    if (what & view.VIEW_SELECT_UNDO) this.bar.showUndo();
    if (what & view.VIEW_SELECT_SEARCH_ENDED) this.searching.clear();
    if (what & view.VIEW_SELECT_FOUND) this.searching.announceFound();
    if (what & view.VIEW_SELECT_FOCUS && this.isShown) this.takeFocus();
  }

  private showMode(): void {
    const mode = MODES[this.engine.calls.web_levels_mode()] ?? '';
    this.element.dataset.mode = mode;
    for (const button of this.element.querySelectorAll<HTMLButtonElement>('[data-action=mode]'))
      setPressed(button, button.value === mode);
    remember('levels/mode', mode);
  }

  private showChoice(): void {
    const details = this.engine.calls.web_levels_details();
    this.pages.showChoice();
    this.mine.showChoice();
    this.panel.show(details);
    this.bar.showChoice();
    if (this.isShown) remember('levels/unlisted', this.mine.isActive ? details.level : null);
  }
}
