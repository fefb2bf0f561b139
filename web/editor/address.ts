// The editor's address: what a reload opens, and a step for Back while there is a playtest.
import { currentPlace, go, goBack, markPlace } from '../widgets/place';

const PLAYTEST = 'playtest';

export class Address {
  /** The levels that it has shown in the address bar, on this step and on the one before. */
  private marked: string;
  private markedBefore: string | null = null;
  private isPlaytesting = false;
  /** Back takes a while, and any other step must wait for it. */
  private returning: Promise<void> | null = null;

  /** `level` is a UUID or "new". */
  constructor(private level: string) {
    this.marked = level;
  }

  /** `place` is what follows "levels". */
  isAt([kind, level]: string[]): boolean {
    return kind === 'edit' && (level === this.marked || level === this.markedBefore);
  }

  /** The user has come here. Returns whether to a playtest. */
  arrive(): boolean {
    if (!this.returning && this.isHere()) this.isPlaytesting = currentPlace()[3] === PLAYTEST;
    this.update();
    return this.isPlaytesting;
  }

  setLevel(level: string): void {
    this.level = level;
    this.update();
  }

  setPlaytesting(isPlaytesting: boolean): void {
    this.isPlaytesting = isPlaytesting;
    this.update();
  }

  async leave(): Promise<void> {
    this.setPlaytesting(false);
    await this.returning;
    if (this.isHere()) goBack(['levels']);
  }

  private isHere(): boolean {
    const [part, ...place] = currentPlace();
    return part === 'levels' && this.isAt(place);
  }

  private update(): void {
    if (this.returning || !this.isHere()) return;
    const [, , level, step] = currentPlace();
    const drawing = ['levels', 'edit', this.level];
    if (step === PLAYTEST && !this.isPlaytesting) return this.stepBack();
    this.marked = this.level;
    if (level !== this.level) markPlace(step === PLAYTEST ? [...drawing, PLAYTEST] : drawing);
    if (step === PLAYTEST) return;
    this.markedBefore = this.isPlaytesting ? this.level : null;
    if (this.isPlaytesting) go([...drawing, PLAYTEST]);
  }

  private stepBack(): void {
    this.returning = new Promise<unknown>((resolve) =>
      addEventListener('popstate', resolve, { once: true }),
    ).then(() => {
      this.returning = null;
      this.update();
    });
    goBack(['levels', 'edit', this.markedBefore ?? this.marked]);
  }
}
