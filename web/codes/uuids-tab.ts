// UUIDs: making them, and seeing what one gives away.
import type { Calls } from '#bindings/codes';
import { VIEW_MOST_UUIDS } from '#bindings/constants';
import { find, fromTemplate, make, setText } from '../widgets/dom';
import { recall, remember } from '../widgets/settings';
import { CountField } from './number-field';
import { Results, type Subject } from './results';
import type { Tab, Turns } from './tab';
import type { UuidKinds } from './types';
import markup from './uuids-tab.html';

const subject: Subject = {
  plural: 'UUIDs',
  title: 'Universally Unique Identifiers',
  hint: 'Choose a kind, then press Create.',
  outlets: (calls) => ({ copy: calls.web_codes_copy_uuids, export: calls.web_codes_export_uuids }),
};

export class UuidsTab implements Tab {
  readonly side = fromTemplate(markup);
  readonly results: Results;
  private readonly kind = find(this.side, 'select', HTMLSelectElement);
  private readonly kinds: UuidKinds;
  private readonly count: CountField;

  constructor(
    private readonly calls: Calls,
    private readonly turns: Turns,
  ) {
    this.results = new Results(subject, { back: turns.back });
    this.count = new CountField(this.side, calls, VIEW_MOST_UUIDS);
    this.kinds = calls.web_codes_uuid_kinds();
    this.kind.append(
      ...this.kinds.map(({ label }, place) => make('option', { value: String(place) }, label)),
    );
    for (const field of [
      this.kind,
      this.count.field,
      this.input('namespace'),
      this.input('name'),
    ]) {
      const key = `codes/uuid-${field.name}`;
      field.value = recall(key) ?? field.value;
      field.addEventListener('change', () => remember(key, field.value));
    }
    this.kind.selectedIndex = Math.max(0, this.kind.selectedIndex);
    this.kind.onchange = () => this.showKind();
    this.input('inspect').oninput = () => this.inspect();
    this.showKind();
  }

  create(): void {
    const place = this.kind.selectedIndex;
    const count = this.kinds[place]?.isNamed ? 1 : this.count.read();
    if (count === null) return;
    const { results } = this;
    const name = [this.input('namespace').value.trim(), this.input('name').value] as const;
    void results.replace(async () => {
      this.turns.toResults();
      results.show(await results.remote.calls.web_codes_make_uuids(place, count, ...name));
    });
  }

  /** Even the most take only a moment. */
  stop(): boolean {
    return false;
  }

  private input(name: string): HTMLInputElement {
    return find(this.side, `[name=${name}]`, HTMLInputElement);
  }

  private showKind(): void {
    const { note = '', isNamed = false } = this.kinds[this.kind.selectedIndex] ?? {};
    setText(find(this.side, '#codes-kind-note', HTMLElement), note);
    find(this.side, '.codes-name', HTMLElement).hidden = !isNamed;
    for (const part of this.side.querySelectorAll<HTMLElement>('.codes-count, .codes-count-fault'))
      part.hidden = isNamed;
  }

  private inspect(): void {
    const field = this.input('inspect');
    const { rows, fault } = field.value.trim()
      ? this.calls.web_codes_inspect_uuid(field.value)
      : { rows: [], fault: null };
    field.setAttribute('aria-invalid', String(fault !== null));
    setText(find(this.side, '#codes-inspect-fault', HTMLElement), fault);
    find(this.side, 'dl', HTMLElement).replaceChildren(
      ...rows.flatMap(([label, value]) => [
        make('dt', { class: 'dim' }, label),
        make('dd', {}, value),
      ]),
    );
  }
}
