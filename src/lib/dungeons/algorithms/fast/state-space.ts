import type { Bits, PackedRules } from './packed-rules.ts';
import { RowSet } from './row-set.ts';

export const NO_STATE = -1;

/** Numbers the states of a dungeon as they are met. States with the same bits share one copy. */
export class StateSpace {
  readonly rules: PackedRules;
  readonly #bitRows: RowSet;
  readonly #states = new RowSet(2);
  readonly #row = new Int32Array(2);
  readonly #bits: Bits;
  #loaded = NO_STATE;

  constructor(rules: PackedRules) {
    this.rules = rules;
    this.#bitRows = new RowSet(rules.wordCount);
    this.#bits = new Int32Array(rules.wordCount);
  }

  get size(): number {
    return this.#states.size;
  }

  get bytes(): number {
    return this.#bitRows.bytes + this.#states.bytes;
  }

  begin(room: number): number {
    return this.#number(room, this.#bitRows.add(this.rules.begin(room)));
  }

  roomOf(state: number): number {
    return this.#states.cell(state, 0);
  }

  hasWon(state: number): boolean {
    return this.rules.hasWon(this.#load(state), this.roomOf(state));
  }

  /** How many exits there are to try. Play stops at a win. */
  exitCount(state: number): number {
    const room = this.roomOf(state);
    const isOver = this.hasWon(state) || this.rules.isShutIn(this.#bits, room);
    return isOver ? 0 : this.rules.rooms[room].exits.length;
  }

  /** The state that an exit leads to, or `NO_STATE` if it cannot be used. */
  follow(state: number, exitNumber: number): number {
    const bits = this.#load(state);
    const exit = this.rules.rooms[this.roomOf(state)].exits[exitNumber];
    if (!this.rules.canTake(bits, exit)) return NO_STATE;
    if (this.rules.take(bits, exit)) this.#loaded = this.#bitRows.add(bits);
    return this.#number(exit.to, this.#loaded);
  }

  #load(state: number): Bits {
    const number = this.#states.cell(state, 1);
    if (number !== this.#loaded) this.#bitRows.read(number, this.#bits);
    this.#loaded = number;
    return this.#bits;
  }

  #number(room: number, bits: number): number {
    this.#row[0] = room;
    this.#row[1] = bits;
    return this.#states.add(this.#row);
  }
}
