import { FEW_SIDES, roll, rollFew, TICK } from '../walk-random.ts';
import type { WalkResult } from '../walk.ts';
import { buildMoveTable, type MoveTable } from './move-table.ts';
import type { PackedExit, PackedRules } from './packed-rules.ts';

/** Makes one walk from the given start. Returns its moves, or `~moves` if it did not win. */
export type Walker = (start: number, counter: number) => number;

const SIDE_BITS = Math.log2(FEW_SIDES);
const MAX_TABLE_MOVES = 1_000_000;
const TABLE_MOVES_A_RUN = 20;
const [WON, TRAPPED] = [-1, 0];

/** A state is written as where its moves begin and how many there are, so a move is one look-up. */
function tableWalker({ starts, first, next, won }: MoveTable, budget: number): Walker {
  const describe = (state: number): number => {
    const sides = first[state + 1] - first[state];
    if (sides === 0) return won[state] ? WON : TRAPPED;
    return (first[state] << SIDE_BITS) | sides;
  };
  const table = next.map(describe);
  const firstStates = Int32Array.from(starts, describe);
  return (start, firstCounter) => {
    // Copied into locals, so that the loop reads nothing from memory but the table.
    const [moveTable, limit, tick] = [table, budget | 0, TICK | 0];
    let state = firstStates[start];
    let counter = firstCounter | 0;
    let moves = 0;
    for (; state > TRAPPED && moves < limit; moves++) {
      counter = (counter + tick) | 0;
      state = moveTable[(state >> SIDE_BITS) + rollFew(counter, state & (FEW_SIDES - 1))];
    }
    return state === WON ? moves : ~moves;
  };
}

/** One walk, on the rules themselves. It needs no memory for states, however many there are. */
export function walkDirectly(
  rules: PackedRules,
  { room, counter, budget }: { room: number; counter: number; budget: number },
  onMove?: (exit: PackedExit) => void,
): Pick<WalkResult, 'outcome' | 'moves'> {
  const usable: PackedExit[] = [];
  const bits = rules.begin(room);
  if (rules.isShutIn(bits, room)) return { outcome: 'trapped', moves: 0 };
  for (let moves = 0; ; moves++) {
    if (rules.hasWon(bits, room)) return { outcome: 'solved', moves };
    let sides = 0;
    for (const exit of rules.rooms[room].exits) {
      if (rules.canTake(bits, exit)) usable[sides++] = exit;
    }
    if (sides === 0) return { outcome: 'trapped', moves };
    if (moves === budget) return { outcome: 'gave-up', moves };
    counter = (counter + TICK) | 0;
    const exit = usable[roll(counter, sides)];
    rules.take(bits, exit);
    onMove?.(exit);
    room = exit.to;
  }
}

export function directWalker(
  rules: PackedRules,
  startRooms: readonly number[],
  budget: number,
): Walker {
  return (start, counter) => {
    const { outcome, moves } = walkDirectly(rules, { room: startRooms[start], counter, budget });
    return outcome === 'solved' ? moves : ~moves;
  };
}

/** Uses a table of moves where it is small enough to pay for itself. */
export function fastestWalker(
  rules: PackedRules,
  startRooms: readonly number[],
  { budget, runs }: { budget: number; runs: number },
): Walker {
  const moves = Math.min(MAX_TABLE_MOVES, runs * TABLE_MOVES_A_RUN);
  const table =
    rules.rooms.every((room) => room.exits.length < FEW_SIDES) &&
    buildMoveTable(rules, startRooms, { states: moves, moves });
  return table ? tableWalker(table, budget) : directWalker(rules, startRooms, budget);
}
