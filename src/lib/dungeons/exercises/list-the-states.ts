import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { capital, theKey, theRoom } from '../narrate/names.ts';
import {
  COPIES,
  copyOf,
  describeState,
  distances,
  keyLeftLying,
  ROOMS,
  smallDungeon,
} from './shared/copies.ts';

/** A set of rooms, with one bit for each. */
export type RoomSet = number;

const EVERY_ROOM = 2 ** ROOMS - 1;

export const hasRoom = (set: RoomSet, room: number): boolean => (set & (1 << room)) !== 0;

function roomSets(plan: FloorPlan): RoomSet[] {
  const sets = COPIES.map(() => 0);
  for (const state of distances(plan).keys()) sets[copyOf(state)] |= 1 << (state % ROOMS);
  return sets;
}

const roomsIn = (set: RoomSet): number[] =>
  [...Array(ROOMS).keys()].filter((room) => hasRoom(set, room));

export const listTheStates: StepExercise<FloorPlan, RoomSet> = {
  id: 'dungeons-list-the-states',
  kind: 'perform',
  title: 'List the states',
  mistakes: {
    'key-left': 'Stood in a key’s room without taking the key',
    'out-of-reach': 'Listed a state that no route leads to',
    missed: 'Missed a state, often one that is reached by walking back',
  },
  move: wholeNumber(0, EVERY_ROOM),
  generate(seed) {
    const random = createRandom(seed);
    const mostEmpty = random.pick([0, 0, 1]);
    while (true) {
      const plan = smallDungeon(random, false);
      const sets = roomSets(plan);
      const sizes = sets.map((set) => roomsIn(set).length);
      const isFair =
        sets.reduce((all, set) => all | set) === EVERY_ROOM &&
        sizes.filter((size) => size === 0).length <= mostEmpty &&
        sizes.filter((size) => size > 1).length > 2;
      if (isFair && !sets.includes(EVERY_ROOM)) return plan;
    }
  },
  prompt: ({ start }) =>
    `A player starts in ${theRoom(start)}, takes every key that they meet, and walks for as long as they like. Here a state is a room and the keys held. On each copy of the plan, mark every room where the player could be with exactly those keys.`,
  question: (_plan, done) => `Where could the player be with ${COPIES[done.length].name}?`,
  judge(plan, done, set) {
    const sets = roomSets(plan);
    const truth = sets[done.length];
    const extra = roomsIn(set & ~truth).map((room) => done.length * ROOMS + room);
    for (const state of extra) {
      const key = keyLeftLying(plan, state);
      if (key === undefined) continue;
      const room = theRoom(plan.rooms[state % ROOMS].name);
      return wrong('key-left', `Anyone who walks into ${room} takes ${theKey(key)}.`);
    }
    if (extra.length > 0)
      return wrong('out-of-reach', `No route ends in ${describeState(plan, extra[0])}.`);
    if (set !== truth) {
      const missed = count(roomsIn(truth & ~set).length, 'more room');
      return wrong('missed', `With those keys, the player can get to ${missed}.`);
    }
    const news =
      set === 0
        ? `Nobody ever holds ${COPIES[done.length].name}.`
        : `That is ${count(roomsIn(set).length, 'state')} with ${COPIES[done.length].name}.`;
    return right(
      done.length < COPIES.length - 1
        ? news
        : `${news} In all, these ${ROOMS} rooms give ${distances(plan).size} states.`,
    );
  },
  modelMove: (plan, done) => roomSets(plan).at(done.length),
  describe: ({ rooms }, done, set) =>
    `${capital(COPIES[done.length].name)}: ${list(roomsIn(set).map((room) => rooms[room].name)) || 'no room'}`,
  hints: (_plan, done) => [
    done.length === 0
      ? 'Spread out from the start. A room with a key in it belongs to another copy.'
      : 'A player arrives on this copy by taking a key. In which room? Can they get there with the right keys?',
    'From there, follow every exit that these keys allow. Obey the arrows, and stay out of any room that would add a key.',
  ],
};
