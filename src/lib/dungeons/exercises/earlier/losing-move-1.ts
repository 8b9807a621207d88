import { createRandom, type Random } from '../../../random.ts';
import { explore, hopefulStates, type State } from '../../algorithms/state-search.ts';
import { shuffleDungeon } from '../../examples/shuffle.ts';
import { prepare, roomOf } from '../../prepared-dungeon.ts';
import { losingMove as latest, type LostGame } from '../losing-move.ts';

const MOVES = 6;

/** A player who does not turn back unless there is no other way. */
function stroll(first: State, random: Random): State[] {
  const path = [first];
  for (let here = first; path.length <= MOVES && here.next.length > 0; path.push(here)) {
    const onward = here.next.filter(
      ({ adventurer }) => adventurer.room !== path.at(-2)?.adventurer.room,
    );
    here = random.pick(onward.length > 0 ? onward : here.next);
  }
  return path;
}

function generate(seed: number): LostGame {
  const random = createRandom(seed);
  const earliest = random.int(1, 3);
  while (true) {
    const plan = shuffleDungeon({ rooms: 9, locks: 2, oneWays: 3, loops: 3 }, random.seed());
    const prepared = prepare(plan);
    const { states } = explore(prepared);
    const hopeful = hopefulStates(states);
    const path = stroll(states[0], random);
    const losingMove = path.findIndex((state) => !hopeful.has(state));
    if (losingMove < earliest || path.length <= MOVES) continue;
    const { exits } = roomOf(prepared, path[losingMove - 1].adventurer.room);
    if (exits.length < 3) continue;
    const better = path[losingMove - 1].next.filter((state) => hopeful.has(state));
    const roomsOf = (some: State[]): string[] => some.map(({ adventurer }) => adventurer.room);
    return {
      plan,
      route: roomsOf(path),
      losingMove,
      better: roomsOf(better),
      nextDoor: exits.map(({ to }) => to).sort(),
    };
  }
}

export const first: typeof latest = { ...latest, revision: 1, generate };
