// The editor's titles, buttons and menu, and the solver's verdict.
import * as C from '#bindings/constants';
import type { Calls } from '#bindings/levels';
import { bindActions, find, setEnabled, setIcon, setText } from '../widgets/dom';
import { type MenuItem, showMenu } from '../widgets/menu';
import type { Commands } from './shortcuts';
import type { Level } from './types';

const BUTTONS = Object.entries({
  undo: C.VIEW_EDITOR_UNDO,
  redo: C.VIEW_EDITOR_REDO,
  'zoom-in': C.VIEW_EDITOR_ZOOM_IN,
  'zoom-out': C.VIEW_EDITOR_ZOOM_OUT,
  fit: C.VIEW_EDITOR_FIT,
  'take-best': C.VIEW_EDITOR_TAKE_BEST,
  solution: C.VIEW_EDITOR_PLAY_SOLUTION,
  playtest: C.VIEW_EDITOR_PLAYTEST,
  save: C.VIEW_EDITOR_SAVE,
});

const EDITS_IN_MENU = [
  C.VIEW_EDITOR_SELECT_ALL,
  C.VIEW_EDITOR_PASTE,
  C.VIEW_EDITOR_MIRROR_ACROSS,
  C.VIEW_EDITOR_MIRROR_DOWN,
  C.VIEW_EDITOR_ROTATE,
];

const LOOKS: Record<number, { 'data-icon': string; tone?: string }> = {
  [C.VIEW_SOLVABILITY_UNFINISHED]: { 'data-icon': 'pencil' },
  [C.VIEW_SOLVABILITY_SEARCHING]: { 'data-icon': 'ellipsis' },
  [C.VIEW_SOLVABILITY_SOLVABLE]: { 'data-icon': 'check', tone: 'success' },
  [C.VIEW_SOLVABILITY_ALREADY_WON]: { 'data-icon': 'triangle-alert', tone: 'warning' },
  [C.VIEW_SOLVABILITY_UNSOLVABLE]: { 'data-icon': 'ban', tone: 'error' },
  [C.VIEW_SOLVABILITY_UNPROVEN]: { 'data-icon': 'circle-help', tone: 'warning' },
};

export class Controls {
  constructor(
    private readonly root: HTMLElement,
    private readonly calls: Calls,
    private readonly commands: Commands,
  ) {
    bindActions(root, {
      ...Object.fromEntries(BUTTONS.map(([name, action]) => [name, () => commands.act(action)])),
      back: () => commands.back(),
      menu: (button) => this.openMenu(button),
    });
    // A click leaves the focus where it is, so that the keys go on working on the grid.
    root.addEventListener('mousedown', (event) => {
      if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
    });
  }

  showLevel({ title, subtitle, backLabel }: Level): void {
    setText(this.part('.editor-titles > h2'), title);
    setText(this.part('.editor-titles > p'), subtitle);
    const back = this.part('[data-action="back"]');
    back.title = backLabel;
    back.setAttribute('aria-label', backLabel);
    // What is being placed is not judged yet, and may cover the marked block.
    this.part('.editor-remark').hidden = this.calls.web_editor_can(C.VIEW_EDITOR_PLACE);
    this.enableButtons();
  }

  showVerdict(): void {
    const { state, text, remark } = this.calls.web_editor_verdict();
    const verdict = this.part('.editor-verdict');
    const look = LOOKS[state];
    setText(verdict, text);
    setText(this.part('.editor-remark'), remark);
    if (look) setIcon(verdict, look['data-icon']);
    verdict.dataset.tone = look?.tone ?? '';
    this.enableButtons();
  }

  private part(selector: string): HTMLElement {
    return find(this.root, selector, HTMLElement);
  }

  private enableButtons(): void {
    for (const [name, action] of BUTTONS)
      setEnabled(this.part(`[data-action="${name}"]`), this.calls.web_editor_can(action));
    const { isOffered, label, tip } = this.calls.web_editor_offer(C.VIEW_EDITOR_TAKE_BEST);
    const takeBest = this.part('[data-action="take-best"]');
    takeBest.hidden = !isOffered;
    takeBest.title = tip;
    takeBest.setAttribute('aria-label', label);
    setText(find(takeBest, 'span', HTMLElement), label);
  }

  private openMenu(opener: HTMLElement): void {
    const item = (label: string, action: number): MenuItem => ({
      label,
      enabled: this.calls.web_editor_can(action),
      choose: () => this.commands.act(action),
    });
    const offer = (action: number): MenuItem =>
      item(this.calls.web_editor_offer(action).label, action);
    const hasZoomButtons =
      getComputedStyle(this.part('[data-action="zoom-in"]')).display !== 'none';
    showMenu(opener, 'Level Menu', [
      [
        item('Name and Creators…', C.VIEW_EDITOR_DETAILS),
        item('Duplicate', C.VIEW_EDITOR_DUPLICATE),
        item('Export', C.VIEW_EDITOR_EXPORT),
        item('Share as a Link…', C.VIEW_EDITOR_SHARE),
      ],
      [offer(C.VIEW_EDITOR_TAKE_BEST)],
      EDITS_IN_MENU.map(offer),
      hasZoomButtons
        ? []
        : [item('Zoom In', C.VIEW_EDITOR_ZOOM_IN), item('Zoom Out', C.VIEW_EDITOR_ZOOM_OUT)],
      [item('Clear Board', C.VIEW_EDITOR_CLEAR)],
    ]);
  }
}
