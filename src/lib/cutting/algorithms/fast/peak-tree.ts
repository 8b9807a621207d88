/** A row of numbers that can be raised a range at a time, and searched, in O(log n). */
export class PeakTree {
  readonly #leaves: number;
  /** The highest number under each node, leaving out what was added to the nodes above it. */
  readonly #peaks: Float64Array;
  readonly #added: Float64Array;

  constructor(values: ArrayLike<number>) {
    let leaves = 1;
    while (leaves < values.length) leaves *= 2;
    this.#leaves = leaves;
    this.#peaks = new Float64Array(2 * leaves).fill(-Infinity);
    this.#added = new Float64Array(2 * leaves);
    this.#peaks.set(values, leaves);
    for (let node = leaves - 1; node > 0; node--) this.#refresh(node);
  }

  get peak(): number {
    return this.#peaks[1];
  }

  /** From `first` up to, but not including, `past`. */
  add(first: number, past: number, amount: number): void {
    let [left, right] = [first + this.#leaves, past + this.#leaves];
    for (; left < right; left >>= 1, right >>= 1) {
      if (left & 1) this.#raise(left++, amount);
      if (right & 1) this.#raise(--right, amount);
    }
    [left, right] = [(first + this.#leaves) >> 1, (past - 1 + this.#leaves) >> 1];
    for (; left > 0; left >>= 1, right >>= 1) {
      this.#refresh(left);
      if (right !== left) this.#refresh(right);
    }
  }

  /** The leftmost place that holds at least this much, or -1. */
  firstAtLeast(value: number): number {
    if (this.peak < value) return -1;
    let node = 1;
    for (let wanted = value; node < this.#leaves;) {
      wanted -= this.#added[node];
      node = this.#peaks[2 * node] >= wanted ? 2 * node : 2 * node + 1;
    }
    return node - this.#leaves;
  }

  #raise(node: number, amount: number): void {
    this.#peaks[node] += amount;
    this.#added[node] += amount;
  }

  #refresh(node: number): void {
    this.#peaks[node] =
      Math.max(this.#peaks[2 * node], this.#peaks[2 * node + 1]) + this.#added[node];
  }
}
