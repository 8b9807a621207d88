import type { PackedRules } from './packed-rules.ts';
import { NO_STATE, StateSpace } from './state-space.ts';

const MAX_TABLE_BYTES = 100_000_000;

/** Every move that a walk could make, worked out beforehand. */
export interface MoveTable {
  /** The first state for each start. */
  readonly starts: readonly number[];
  /** The moves from state `s` are `next[first[s]]` up to, but not including, `next[first[s + 1]]`. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  readonly won: Uint8Array;
}

/** Undefined if there would be more states or moves than the limits allow. */
export function buildMoveTable(
  rules: PackedRules,
  startRooms: readonly number[],
  limits: { states: number; moves: number },
): MoveTable | undefined {
  const space = new StateSpace(rules);
  const starts = startRooms.map((room) => space.begin(room));
  const [first, next, won]: number[][] = [[0], [], []];
  for (let state = 0; state < space.size; state++) {
    won.push(Number(space.hasWon(state)));
    for (let exit = 0, exits = space.exitCount(state); exit < exits; exit++) {
      const target = space.follow(state, exit);
      if (target !== NO_STATE) next.push(target);
    }
    first.push(next.length);
    const isTooLarge = space.size > limits.states || next.length > limits.moves;
    if (isTooLarge || space.bytes > MAX_TABLE_BYTES) return undefined;
  }
  return {
    starts,
    first: Int32Array.from(first),
    next: Int32Array.from(next),
    won: Uint8Array.from(won),
  };
}
