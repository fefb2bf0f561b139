// The panel of lists. It stands beside the stage or, where there is no room, covers it. It is then
// a place of its own, so that Back uncovers the stage. Full screen hides it, until it is asked for.
import type { Calls } from '#bindings/spinner';
import { bindActions, find } from '../widgets/dom';
import { fullScreen, isFullScreen, setFullScreen } from '../widgets/fullscreen';
import { go, goBack, markPlace } from '../widgets/place';

const TABS = ['entries', 'history', 'out'] as const;
export type Tab = (typeof TABS)[number];

const cramped = matchMedia('(max-width: 47.99rem), (max-height: 29.99rem)');

export class Panel {
  private tab: Tab = 'entries';
  private isOpen = false;
  private readonly element: HTMLElement;

  /** `focusSpin` takes the focus from a control that is hidden. */
  constructor(
    private readonly calls: Calls,
    private readonly root: HTMLElement,
    private readonly focusSpin: () => void,
  ) {
    this.element = find(root, '.spinner-panel', HTMLElement);
    bindActions(root, { panel: () => this.toggle() });
    for (const tab of TABS) this.button(tab).onclick = () => this.open(tab);
    find(root, '[role=tablist]', HTMLElement).onkeydown = (event) => this.moveAlongTabs(event);
    cramped.addEventListener('change', () => this.refold());
    fullScreen.addEventListener('change', () => this.show(this.isOpen));
  }

  get coversStage(): boolean {
    return this.isOpen && cramped.matches && !isFullScreen();
  }

  enter([name]: string[]): void {
    const tab = TABS.find((each) => each === name);
    this.tab = tab ?? 'entries';
    this.show(cramped.matches ? !!tab : this.calls.web_spinner_panel_is_open());
  }

  open(tab: Tab): void {
    if (!this.root.hidden) setFullScreen(false);
    const steps = cramped.matches && !this.isOpen;
    if (!cramped.matches) this.calls.web_spinner_remember_panel(true);
    this.tab = tab;
    this.show(true);
    if (this.root.hidden) return;
    if (steps) go(this.place());
    else markPlace(this.place());
  }

  toggle(): void {
    if (!this.isOpen || isFullScreen()) return this.open(this.tab);
    if (cramped.matches) return this.uncoverStage();
    this.calls.web_spinner_remember_panel(false);
    this.show(false);
  }

  uncoverStage(): void {
    if (!this.coversStage) return;
    this.show(false);
    if (!this.root.hidden) goBack(['spinner']);
  }

  takeFocus(): void {
    this.button(this.tab).focus();
  }

  private place(): string[] {
    const isNamed = cramped.matches ? this.isOpen : this.tab !== 'entries';
    return isNamed ? ['spinner', this.tab] : ['spinner'];
  }

  private button(tab: Tab): HTMLElement {
    return find(this.element, `[role=tab][data-tab=${tab}]`, HTMLElement);
  }

  private show(isOpen: boolean): void {
    const focus = document.activeElement;
    this.isOpen = isOpen;
    this.element.hidden = !isOpen || isFullScreen();
    this.root.classList.toggle('spinner-cramped', cramped.matches);
    find(this.root, '.spinner-show', HTMLElement).hidden = this.coversStage;
    find(this.root, '.spinner-unfolded', HTMLElement).setAttribute('aria-expanded', `${isOpen}`);
    for (const tab of TABS) {
      this.button(tab).setAttribute('aria-selected', String(tab === this.tab));
      this.button(tab).tabIndex = tab === this.tab ? 0 : -1;
      find(this.element, `[role=tabpanel][data-tab=${tab}]`, HTMLElement).hidden = tab !== this.tab;
    }
    if (!this.root.contains(focus) || !focus?.closest('[hidden]')) return;
    if (this.coversStage) this.takeFocus();
    else this.focusSpin();
  }

  /** A tablet's keyboard may be what takes the room, so the panel stays for whoever is typing. */
  private refold(): void {
    const isInUse = this.element.contains(document.activeElement);
    this.show(isInUse || (!cramped.matches && this.calls.web_spinner_panel_is_open()));
    if (!this.root.hidden && !this.root.querySelector('.spinner-cover')) markPlace(this.place());
  }

  private moveAlongTabs(event: KeyboardEvent): void {
    const now = TABS.indexOf(this.tab);
    const next = { ArrowRight: (now + 1) % TABS.length, ArrowLeft: now - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.open(TABS.at(next) ?? this.tab);
    this.takeFocus();
  }
}
