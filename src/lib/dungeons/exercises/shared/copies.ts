import type { Random } from '../../../random.ts';
import { begin, move, usableExits, type Adventurer } from '../../adventurer.ts';
import { searchAny } from '../../algorithms/search-any.ts';
import { planFromShorthand } from '../../examples/plan-from-shorthand.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { theRoom } from '../../narrate/names.ts';
import { prepare, roomOf } from '../../prepared-dungeon.ts';

export const ROOMS = 6;

/** One copy of the plan for each set of keys. A state's number is its copy × `ROOMS` + its room. */
export const COPIES = [
  { keys: [], name: 'no keys' },
  { keys: ['gold key'], name: 'only the gold key' },
  { keys: ['jade key'], name: 'only the jade key' },
  { keys: ['gold key', 'jade key'], name: 'both keys' },
];

export const copyOf = (state: number): number => Math.floor(state / ROOMS);

export const describeState = ({ rooms }: FloorPlan, state: number): string =>
  `${theRoom(rooms[state % ROOMS].name)} with ${COPIES[copyOf(state)].name}`;

/** A key that lies in the state's room and is not held, which can never be. */
export const keyLeftLying = ({ rooms }: FloorPlan, state: number): string | undefined =>
  rooms[state % ROOMS].keys.find((key) => !COPIES[copyOf(state)].keys.includes(key));

/** Short enough for four plans on a phone. */
const NAMES = 'hall well yard attic crypt tower vault forge study'.split(' ');
const WALLS = ['01', '12', '34', '45', '03', '14', '25'];

/** Two rows of three rooms, with both keys and a lock. With a crown, each key has a lock. */
export function smallDungeon(random: Random, hasCrown: boolean): FloorPlan {
  const names = random.shuffled(NAMES).slice(0, ROOMS);
  const kinds = random.shuffled(['-', '-', '-', '>', '>', random.pick(['-', ' ']), ' ']);
  const paths = WALLS.map((cells, wall) =>
    random.shuffled([...cells].map((cell) => names[Number(cell)])).join(kinds[wall]),
  );
  const [start, goal, ...others] = random.shuffled(names);
  const [one, other] = random.shuffled(['gold', 'jade']);
  return planFromShorthand({
    grid: [names.slice(0, 3).join(' '), names.slice(3).join(' ')],
    paths: paths.join(' '),
    start,
    keys: { [others[0]]: one, [others[1]]: other },
    locked: { [random.pick(others.slice(1))]: one, ...(hasCrown && { [goal]: other }) },
    goal: hasCrown ? goal : undefined,
  });
}

/**
 * The fewest moves to each state, nearest first. Open locks are no part of these states: to hold a
 * key is as good as to have opened its lock.
 */
export function distances(plan: FloorPlan): Map<number, number> {
  const prepared = prepare(plan);
  const numberOf = ({ room, keys }: Adventurer): number =>
    (Number(keys.has('gold key')) + 2 * Number(keys.has('jade key'))) * ROOMS +
    plan.rooms.findIndex(({ name }) => name === room);
  const found = searchAny(
    begin(prepared),
    (player) =>
      (roomOf(prepared, player.room).goal ? [] : usableExits(prepared, player)).map((exit) => [
        exit.to,
        move(prepared, player, exit),
      ]),
    numberOf,
  );
  return new Map(found.map(({ state, route }) => [numberOf(state), route.length]));
}
