// Scrolls through more than a browser lets an element be high. A finger or a wheel moves the content
// pixel for pixel, and the scroll bar is put right once they rest. Dragging the bar spans it all.

const MOST_HEIGHT = 2_000_000;
/** This near an end the bar is not scaled, so that both reach the end together. */
const MARGIN = 200_000;
/** A step of the bar is longer, on a screen of any size. */
const LONGEST_GLIDE = 1500;
const REST_MS = 200;

function rescale(at: number, from: number, to: number): number {
  if (from === to || at <= MARGIN) return at;
  if (at >= from - MARGIN) return at - from + to;
  return MARGIN + ((at - MARGIN) * (to - 2 * MARGIN)) / (from - 2 * MARGIN);
}

export class LongScroll {
  /** How much of the content is above the view. */
  offset = 0;
  private height = 0;
  private lastTop = 0;
  private resting = 0;

  /** `spacer` is in `view`, and gives it its length. */
  constructor(
    private readonly view: HTMLElement,
    private readonly spacer: HTMLElement,
    private readonly onMoved: () => void,
  ) {
    view.addEventListener('scroll', () => this.follow(), { passive: true });
  }

  /** Where a height in the content now is, in the spacer. */
  placeOf(height: number): number {
    return height - this.offset + this.lastTop;
  }

  /** Also after the view has changed its size, or has been hidden. */
  setHeight(height: number): void {
    this.height = height;
    this.spacer.style.setProperty('height', `${Math.min(height, MOST_HEIGHT)}px`);
    if (!this.resting || height === 0) this.moveTo(this.offset);
  }

  moveTo(offset: number): void {
    const [content, bar] = this.lengths();
    this.offset = Math.max(0, Math.min(offset, content));
    const top = rescale(this.offset, content, bar);
    if (Math.abs(top - this.view.scrollTop) >= 1) this.view.scrollTop = top;
    this.lastTop = this.view.scrollTop;
    this.onMoved();
  }

  /** How far the content can scroll, and how far the bar can. */
  private lengths(): [number, number] {
    const beyond = (height: number): number => Math.max(0, height - this.view.clientHeight);
    return [beyond(this.height), beyond(Math.min(this.height, MOST_HEIGHT))];
  }

  private follow(): void {
    const { scrollTop: top, clientHeight } = this.view;
    const step = top - this.lastTop;
    if (step === 0 || clientHeight === 0) return;
    const [content, bar] = this.lengths();
    const glides = Math.abs(step) < LONGEST_GLIDE && top > 0 && top < bar - 1;
    this.offset = glides ? this.offset + step : rescale(top, bar, content);
    this.lastTop = top;
    this.onMoved();
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => {
      this.resting = 0;
      this.moveTo(this.offset);
    }, REST_MS);
  }
}
