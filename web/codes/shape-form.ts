// The controls that describe a shape.
import {
  TSR_SHAPE_BLOCK_DEFAULT,
  TSR_SHAPE_CHECK_CHAR,
  TSR_SHAPE_IGNORE_CASE,
  TSR_SHAPE_MAX_SLOTS,
  TSR_SHAPE_SPREADSHEET_SAFE,
} from '#bindings/constants';
import { bindActions, find, make, setText } from '../widgets/dom';
import { showMenu } from '../widgets/menu';
import { note } from '../widgets/notes';
import { chooseFiles } from '../widgets/transfer';
import { FileRow } from './file-row';
import { bindSteps } from './number-field';
import { ShapeSession, type ShapeView } from './shape-session';
import type { Choices, Fields, Form, Space } from './types';

const SWITCHES = Object.entries({
  'check-char': TSR_SHAPE_CHECK_CHAR,
  'ignore-case': TSR_SHAPE_IGNORE_CASE,
  'block-default': TSR_SHAPE_BLOCK_DEFAULT,
  'spreadsheet-safe': TSR_SHAPE_SPREADSHEET_SAFE,
});
const UNDO_SECONDS = 10;

export class ShapeForm implements ShapeView {
  readonly session = new ShapeSession(this);
  private readonly elements: HTMLTextAreaElement;
  private readonly encoding: HTMLSelectElement;
  private readonly space: HTMLElement;
  private readonly filters: FileRow[];
  /** Whether the elements may be the user's own work, which no preset or file could bring back. */
  private isTyped = false;

  constructor(
    private readonly root: HTMLElement,
    { presets, encodings }: Choices,
  ) {
    const { session } = this;
    this.elements = find(root, 'textarea', HTMLTextAreaElement);
    this.encoding = find(root, 'select', HTMLSelectElement);
    this.space = find(root, '.codes-space', HTMLElement);
    this.filters = (['blocked', 'excluded'] as const).map(
      (role) => new FileRow(root, role, session),
    );
    this.encoding.append(...encodings.map((label) => make('option', {}, label)));
    root.addEventListener('input', ({ target }) => {
      this.isTyped ||= target === this.elements;
      if (target === this.encoding) session.recode();
      else session.check();
    });
    this.input('sheet').onchange = () => session.reread();
    bindSteps(this.input('slots'), (by) => this.stepSlots(by));
    const items = presets.map((label) => ({ label, choose: () => session.usePreset(label) }));
    bindActions(root, {
      presets: (button) => showMenu(button, 'Presets', [items]),
      open: async () => (await chooseFiles('file')).forEach((file) => session.openElements(file)),
    });
  }

  show({ fields, hasOptions }: Form): void {
    const [elements, slots, pattern, separator, flags, blocked, excluded, encoding, sheet] = fields;
    this.elements.value = elements;
    this.isTyped = elements.includes('\n');
    for (const [name, value] of Object.entries({ slots, pattern, separator, sheet }))
      this.input(name).value = String(value);
    for (const [name, flag] of SWITCHES) this.input(name).checked = (flags & flag) !== 0;
    this.encoding.selectedIndex = encoding;
    this.session.files.set('blocked', blocked);
    this.session.files.set('excluded', excluded);
    this.filters.forEach((row) => row.show());
    find(this.root, 'details', HTMLDetailsElement).open = hasOptions;
    this.session.check();
  }

  fields(): Fields {
    const { files } = this.session;
    return [
      this.elements.value,
      this.slots,
      this.input('pattern').value,
      this.input('separator').value,
      SWITCHES.reduce((flags, [name, flag]) => flags | (this.input(name).checked ? flag : 0), 0),
      files.nameOf('blocked'),
      files.nameOf('excluded'),
      this.encoding.selectedIndex,
      this.input('sheet').value,
    ];
  }

  /** False if a filter's file must be chosen again, and then it asks for that. */
  hasItsFiles(): boolean {
    const row = this.filters.find((each) => each.fault);
    if (!row) return true;
    find(this.root, 'details', HTMLDetailsElement).open = true;
    row.takeFocus();
    note(row.fault ?? '');
    return false;
  }

  showElements(elements: string): void {
    const old = this.elements.value;
    const undo = (): void => {
      this.elements.value = old;
      this.isTyped = true;
      this.session.check();
    };
    if (this.isTyped && old.trim() && old !== elements)
      note('Replaced the elements', { label: 'Undo', accept: undo, seconds: UNDO_SECONDS });
    this.elements.value = elements;
    this.isTyped = false;
  }

  showSpace(space: Space | null): void {
    this.space.classList.toggle('codes-stale', space === null);
    if (!space) return;
    const forgotten = this.filters.find((row) => row.fault)?.fault;
    find(this.root, '.codes-slots', HTMLFieldSetElement).disabled = !space.usesSlots;
    this.space.classList.toggle('codes-long', space.isLong);
    this.describe(space.figure, forgotten ?? space.remark, space.isFault);
  }

  showFault(remark: string): void {
    this.space.classList.remove('codes-stale');
    this.describe('', remark, true);
  }

  private describe(figure: string, remark: string, isFault: boolean): void {
    const shown = find(this.space, 'b', HTMLElement);
    // A long figure then breaks between its thousands.
    const groups = figure.split(/(?<=,)/).flatMap((group) => [group, make('wbr')]);
    if (shown.textContent !== figure) shown.replaceChildren(...groups);
    const sentence = find(this.space, 'p', HTMLElement);
    setText(sentence, remark);
    sentence.classList.toggle('fault', isFault);
  }

  private input(name: string): HTMLInputElement {
    return find(this.root, `[name=${name}]`, HTMLInputElement);
  }

  /** The session refuses 0, and too many. */
  private get slots(): number {
    const typed = this.input('slots').value.trim();
    return /^\d+$/.test(typed) ? Math.min(Number(typed), 2 ** 31 - 1) : 0;
  }

  private stepSlots(by: number): void {
    const slots = String(Math.max(1, Math.min(this.slots + by, TSR_SHAPE_MAX_SLOTS)));
    this.input('slots').value = slots;
    this.session.check();
  }
}
