import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { finish } from '../../trace.ts';
import { quote } from '../../words.ts';
import { floodFill } from '../algorithms/flood.ts';
import { changeRoom, lyingKeys, type FloorPlan } from '../floor-plan.ts';
import { planFromShorthand, type Shorthand } from '../examples/plan-from-shorthand.ts';
import { prepare } from '../prepared-dungeon.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { growingPlan } from './shared/growing-plan.ts';
import { isNames, plainRooms, smallerPlans } from './shared/plain-rooms.ts';
import javascriptSolution from '../programs/write-the-flood/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-flood/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-flood/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-flood/generated/starter.py.ts';

const reachable = (plan: FloorPlan): string[] => finish(floodFill(prepare(plan))).reached;

function makeCase(number: number, seed: number): FloorPlan {
  const plan = shuffleDungeon({ rooms: 4 + (number % 9), locks: number % 4 }, seed);
  const lock = plan.rooms.find((room) => room.locked.length > 0);
  const takesAnyKey = lock && number % 3 === 0;
  return takesAnyKey
    ? changeRoom(plan, lock.name, { locked: ['bone key', ...lyingKeys(plan)] })
    : plan;
}

const ADDED: readonly Omit<Shorthand, 'start'>[] = [
  // Three keys in one room.
  {
    grid: ['vault hall crypt', 'well cellar .', '. tower .'],
    paths: 'vault-hall-crypt hall-cellar-tower cellar-well',
    keys: { well: 'gold jade ruby' },
    locked: { vault: 'gold', crypt: 'jade', tower: 'ruby' },
  },
  // One key for three parked rooms.
  {
    grid: ['. tower .', 'vault hall crypt', '. cellar .'],
    paths: 'vault-hall-crypt tower-hall-cellar',
    keys: { cellar: 'gold' },
    locked: { vault: 'gold', crypt: 'gold', tower: 'gold' },
  },
  // A key at the start. It also fits a room that nobody can get near.
  {
    grid: ['tower hall crypt vault'],
    paths: 'tower-hall-crypt-vault',
    keys: { hall: 'gold' },
    locked: { tower: 'gold', crypt: 'jade', vault: 'gold' },
  },
  // Each key opens a door that was tried before its own.
  {
    grid: ['. vault .', 'crypt hall tower', '. cellar .'],
    paths: 'hall-vault hall-crypt hall-tower hall-cellar',
    keys: { cellar: 'gold', tower: 'jade', crypt: 'ruby' },
    locked: { tower: 'gold', crypt: 'jade', vault: 'ruby' },
  },
];

const PARK_HINT =
  'Park a room that will not open, and try it again when you find a key. It is quickest to park it under each key that fits it.';

export const writeTheFlood: CodeExercise<FloorPlan> = {
  id: 'dungeons-write-the-flood',
  kind: 'code',
  title: 'Write the flood fill',
  mistakes: {
    shape: 'Did not return a list of names',
    missed: 'Missed a room, often by forgetting a parked door',
    extra: 'Went through a door without its key',
  },
  functionName: 'reachable',
  languages: {
    javascript: {
      prompt:
        'Return the names of all the rooms that a player can reach from `start`, in any order. Each room is `{ exits, keys, locked }`, three lists of names. Any one key in `locked` opens a room, and an empty list is no lock. Every exit has a way back, and the start is never locked.',
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: [
        'Ignore the locks at first: push each exit that you have not seen. A set of the rooms seen makes that check quick.',
        'Keep a set of keys. Push a room only if it has no lock, or if you hold one of its keys.',
        PARK_HINT,
      ],
    },
    python: {
      prompt:
        'Return the names of all the rooms that a player can reach from `start`, in any order. Each room is a dict with three lists of names: `"exits"`, `"keys"` and `"locked"`. Any one key in `locked` opens a room, and an empty list is no lock. Every exit has a way back, and the start is never locked.',
      starter: pythonStarter,
      solution: pythonSolution,
      hints: [
        'Ignore the locks at first: append each exit that you have not seen. A set of the rooms seen makes that check quick.',
        'Keep a set of keys. Append a room only if it has no lock, or if you hold one of its keys.',
        PARK_HINT,
      ],
    },
  },
  cases: (seed) =>
    Array.from({ length: 48 }, (_, number) =>
      makeCase(number, number < 30 ? number : seed + number),
    ),
  addedCases: ADDED.map((plan) => planFromShorthand({ ...plan, start: 'hall' })),
  growth: { things: 'rooms', input: growingPlan },
  args: (plan) => [plainRooms(plan), plan.start],
  judge(plan, answer) {
    if (!isNames(answer)) return wrong('shape', 'Return a list of room names.');
    const expected = reachable(plan);
    const extra = answer.find((room) => !expected.includes(room));
    if (extra !== undefined) return wrong('extra', `No player can get into ${quote(extra)}.`);
    const missed = expected.find((room) => !answer.includes(room));
    if (missed !== undefined)
      return wrong('missed', `A player can reach ${quote(missed)}, but it is not in your list.`);
    return right('Those are exactly the rooms within reach.');
  },
  modelAnswer: reachable,
  async wentWrong(plan, reader, source) {
    const { roomsWentWrong } = await import('../follow/went-wrong.ts');
    return roomsWentWrong(plan, 'flood', reader, source);
  },
  shrink: smallerPlans,
};
