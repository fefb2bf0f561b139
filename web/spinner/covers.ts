// Screens that cover the whole page. Each is a place under its name, as in #/spinner/teams.
import type { ShortcutGroup } from '../widgets/keys';
import { goBack } from '../widgets/place';

export interface Cover {
  /** It is in the document only while it is on show. */
  readonly element: HTMLElement;
  /** It is on show, at this place under its name: at first, and after go(), Back or Forward. */
  enter(place: string[]): unknown;
  /** The wheel, or another part, is about to be shown. */
  leave?(): void;
  /** The tab is being hidden, and may never come back. */
  settle?(): void;
  /** Another tab may have changed the user's files. It need not be on show. */
  refresh?(): void;
  takeFocus(): void;
  /** Escape goes back to the wheel, unless one of these uses it. */
  shortcuts(): ShortcutGroup[];
}

export function backToWheel(): void {
  goBack(['spinner']);
}

export class Covers {
  shown: Cover | null = null;
  private readonly covers: Map<string, Cover>;

  constructor(
    private readonly root: HTMLElement,
    covers: Record<string, Cover>,
  ) {
    this.covers = new Map(Object.entries(covers));
    for (const { element } of this.covers.values()) element.classList.add('spinner-cover');
  }

  has([name = '']: string[]): boolean {
    return this.covers.has(name);
  }

  async enter([name = '', ...rest]: string[]): Promise<void> {
    const cover = this.covers.get(name) ?? null;
    if (cover !== this.shown) {
      this.close();
      this.shown = cover;
      if (cover) this.root.append(cover.element);
    }
    await cover?.enter(rest);
  }

  close(): void {
    this.shown?.leave?.();
    this.shown?.element.remove();
    this.shown = null;
  }

  refresh(): void {
    for (const cover of this.covers.values()) cover.refresh?.();
  }

  shortcuts(): ShortcutGroup[] {
    const back = { keys: ['Escape'], does: 'Back to the wheel', run: backToWheel };
    return [...(this.shown?.shortcuts() ?? []), { title: 'Spinner', shortcuts: [back] }];
  }
}
