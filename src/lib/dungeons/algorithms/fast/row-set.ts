const ROWS_A_PAGE = 4096;

/** Numbers rows of whole numbers in the order they are first seen. Pages spare it from copying. */
export class RowSet {
  size = 0;
  readonly #width: number;
  readonly #pages: Int32Array[] = [];
  /** Open addressing. A slot holds a row's number plus one. */
  #slots = new Int32Array(256);
  readonly #scratch: Int32Array;

  constructor(width: number) {
    this.#width = width;
    this.#scratch = new Int32Array(width);
  }

  get bytes(): number {
    return 4 * (this.#pages.length * ROWS_A_PAGE * this.#width + this.#slots.length);
  }

  cell(number: number, column: number): number {
    return this.#pages[(number / ROWS_A_PAGE) | 0][(number % ROWS_A_PAGE) * this.#width + column];
  }

  read(number: number, into: Int32Array): void {
    const page = this.#pages[(number / ROWS_A_PAGE) | 0];
    const offset = (number % ROWS_A_PAGE) * this.#width;
    for (let column = 0; column < this.#width; column++) into[column] = page[offset + column];
  }

  /** The row's number, which is a new one if the row is new. */
  add(row: Int32Array): number {
    const slot = this.#slotOf(row);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    const place = this.size % ROWS_A_PAGE;
    if (place === 0) this.#pages.push(new Int32Array(ROWS_A_PAGE * this.#width));
    this.#pages[this.#pages.length - 1].set(row, place * this.#width);
    this.#slots[slot] = ++this.size;
    if (this.size * 2 > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  #slotOf(row: Int32Array): number {
    let hash = 0;
    for (let column = 0; column < this.#width; column++) {
      hash = Math.imul(hash ^ row[column], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = this.#slots.length - 1;
    let slot = hash & mask;
    while (this.#slots[slot] > 0 && !this.#matches(this.#slots[slot] - 1, row)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #matches(number: number, row: Int32Array): boolean {
    const page = this.#pages[(number / ROWS_A_PAGE) | 0];
    const offset = (number % ROWS_A_PAGE) * this.#width;
    for (let column = 0; column < this.#width; column++) {
      if (page[offset + column] !== row[column]) return false;
    }
    return true;
  }

  #grow(): void {
    this.#slots = new Int32Array(this.#slots.length * 2);
    for (let number = 0; number < this.size; number++) {
      this.read(number, this.#scratch);
      this.#slots[this.#slotOf(this.#scratch)] = number + 1;
    }
  }
}
