// Which rows of a list are selected. There may be millions, so it keeps ranges.

/** A first row, and the one after the last. */
type Range = [number, number];

export class Selection {
  /** No two overlap. */
  ranges: Range[] = [];
  private anchor = 0;

  has(row: number): boolean {
    return this.ranges.some(([from, to]) => from <= row && row < to);
  }

  clear(): void {
    this.ranges = [];
    this.anchor = 0;
  }

  choose(row: number): void {
    this.anchor = row;
    this.extendTo(row);
  }

  /** From the row that was last chosen or toggled. */
  extendTo(row: number): void {
    this.ranges = [[Math.min(this.anchor, row), Math.max(this.anchor, row) + 1]];
  }

  toggle(row: number): void {
    this.anchor = row;
    if (!this.has(row)) this.ranges.push([row, row + 1]);
    else
      this.ranges = this.ranges
        .flatMap(([from, to]): Range[] => [
          [from, Math.min(to, row)],
          [Math.max(from, row + 1), to],
        ])
        .filter(([from, to]) => from < to);
  }
}
