import { right, wrong, type CodeExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { record } from '../../trace.ts';
import { quote } from '../../words.ts';
import type { Picker } from '../algorithms/walk-random.ts';
import { changeRoom, lyingKeys, type FloorPlan } from '../floor-plan.ts';
import { begin, hasWon, move, usableExits } from '../adventurer.ts';
import type { Task } from '../follow/went-wrong.ts';
import { prepare } from '../prepared-dungeon.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { walk } from '../algorithms/walk.ts';
import { ADDED_WALKS } from './shared/added-walks.ts';
import { growingPlan } from './shared/growing-plan.ts';
import { isNames, plainRooms, smallerPlans } from './shared/plain-rooms.ts';
import javascriptSolution from '../programs/mend-the-walk/generated/solution.js.ts';
import pythonSolution from '../programs/mend-the-walk/generated/solution.py.ts';
import javascriptStarter from '../programs/mend-the-walk/generated/starter.js.ts';
import pythonStarter from '../programs/mend-the-walk/generated/starter.py.ts';

export interface WalkInput {
  /** Its start may be no room, and an exit may lead nowhere. */
  readonly plan: FloorPlan;
  readonly allowRandomStart: boolean;
  readonly rolls: readonly number[];
}

const BUDGET = 20;

export const taskOf = ({ allowRandomStart }: WalkInput): Task => ({
  allowRandomStart,
  budget: BUDGET,
});
const LAST_EXIT_ALWAYS = Array<number>(BUDGET + 1).fill(0.99);

/** Any path that keeps to the rules passes, whatever it did with the rolls. */
function judgePath(
  { plan, allowRandomStart }: WalkInput,
  outcome: unknown,
  path: string[],
): Verdict {
  const prepared = prepare(plan);
  const isRoom = prepared.rooms.has(plan.start);
  if (!isRoom && !allowRandomStart) {
    return outcome === 'bad-start'
      ? right('It refused a bad start.')
      : wrong(
          'start',
          `${quote(plan.start)} is not a room and a random start is not allowed, so the outcome should be “bad-start”.`,
        );
  }
  if (isRoom ? path[0] !== plan.start : !prepared.rooms.has(path[0])) {
    return wrong(
      'start',
      `The path should begin in ${isRoom ? quote(plan.start) : 'some room, as a random start is allowed'}.`,
    );
  }
  let adventurer = begin(prepared, path[0]);
  for (const room of path.slice(1)) {
    if (hasWon(prepared, adventurer))
      return wrong('outcome', 'It walked on after every lock was open.');
    const exit = usableExits(prepared, adventurer).find(({ to }) => to === room);
    if (!exit)
      return wrong(
        'move',
        `It went from ${quote(adventurer.room)} to ${quote(room)}, which is locked or not next door.`,
      );
    adventurer = move(prepared, adventurer, exit);
  }
  const isTrapped = usableExits(prepared, adventurer).length === 0;
  const due = hasWon(prepared, adventurer)
    ? 'solved'
    : isTrapped
      ? 'trapped'
      : path.length === BUDGET + 1 && 'gave-up';
  if (due && outcome === due) return right('That is a fair walk.');
  const truth = due
    ? `the outcome is “${due}”`
    : `a lock is still shut, and it has not made exactly ${BUDGET} moves`;
  return wrong(
    'outcome',
    `It answered ${quote(String(JSON.stringify(outcome)).replaceAll('"', ''))}, but at the end of its path ${truth}.`,
  );
}

function makeCase(kind: number, seed: number): WalkInput {
  const random = createRandom(seed);
  const plan = shuffleDungeon({ rooms: 6, locks: 2 }, seed);
  const keys = lyingKeys(plan);
  const exits = plan.rooms.find((room) => room.name === plan.start)?.exits ?? [];
  const beside = exits[0].to;
  const lockedTwice = changeRoom(changeRoom(plan, beside, { locked: keys }), plan.start, { keys });
  const last = plan.rooms.filter(({ name }) => name !== beside && name !== plan.start).slice(-1)[0];
  const plans = [
    plan,
    { ...plan, start: 'moat' },
    changeRoom(plan, plan.start, { exits: [{ to: 'moat' }, ...exits] }),
    changeRoom(lockedTwice, last.name, { locked: ['bone key'] }),
  ];
  const rolls = Array.from({ length: BUDGET + 1 }, () => random.int(0, 99) / 100);
  return { plan: plans[kind % 4], allowRandomStart: kind % 8 < 4, rolls };
}

const START_HINT = 'Read the test for a random start aloud. Is it the right way round?';
const EXIT_HINT =
  'A designer can mistype a name, so an exit may lead to a room that does not exist. Skip it.';

export const mendTheWalk: CodeExercise<WalkInput> = {
  id: 'dungeons-mend-the-walk',
  kind: 'code',
  title: 'Fix the wanderer',
  mistakes: {
    shape: 'Did not return an outcome and a path',
    start: 'Mishandled a bad start',
    move: 'Walked through a wall or a locked door',
    outcome: 'Gave the wrong outcome for the path',
  },
  functionName: 'walk',
  languages: {
    javascript: {
      prompt: `This walk has three bugs. Each room is \`{ exits, keys, locked }\`, and \`rolls\` holds its random numbers. An exit may name a room that does not exist, and should then be ignored. If \`start\` is no room, that is a bad start, unless a random start is allowed. It should return \`{ outcome, path }\` after at most ${BUDGET} moves. Find and fix one bug at a time.`,
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: [
        START_HINT,
        EXIT_HINT,
        'When two held keys fit one door, how many times does `splice` run, and what does it remove the second time?',
      ],
    },
    python: {
      prompt: `This walk has three bugs. Each room is a dict with \`"exits"\`, \`"keys"\` and \`"locked"\`, and \`rolls\` holds its random numbers. An exit may name a room that does not exist, and should then be ignored. If \`start\` is no room, that is a bad start, unless a random start is allowed. It should return a dict with \`"outcome"\` and \`"path"\` after at most ${BUDGET} moves. Find and fix one bug at a time.`,
      starter: pythonStarter,
      solution: pythonSolution,
      hints: [
        START_HINT,
        EXIT_HINT,
        'When two held keys fit one door, how many times does `pop` run, and what does it remove the second time?',
      ],
    },
  },
  cases: (seed) =>
    Array.from({ length: 40 }, (_, kind) => makeCase(kind, kind < 24 ? kind : seed + kind)),
  addedCases: ADDED_WALKS.map((plan) => ({
    plan,
    allowRandomStart: false,
    rolls: LAST_EXIT_ALWAYS,
  })),
  growth: {
    things: 'rooms',
    input: (size) => ({
      plan: growingPlan(size),
      allowRandomStart: false,
      rolls: Array(30).fill(0),
    }),
  },
  args: ({ plan, allowRandomStart, rolls }) => [
    plainRooms(plan),
    plan.start,
    allowRandomStart,
    rolls,
  ],
  judge(input, answer) {
    const { outcome, path } = Object(answer) as Record<string, unknown>;
    return isNames(path)
      ? judgePath(input, outcome, path)
      : wrong('shape', 'Return both “outcome” and “path”, where the path is a list of room names.');
  },
  modelAnswer({ plan, allowRandomStart, rolls }) {
    const prepared = prepare(plan);
    let used = Number(prepared.rooms.has(plan.start));
    const pick: Picker = (items) => items[Math.floor(rolls[used++] * items.length)];
    const { steps, result } = record(walk(prepared, { pick, allowRandomStart, budget: BUDGET }));
    const path = steps
      .filter(({ label }) => label === 'arrive')
      .map(({ adventurer }) => adventurer.room);
    return { outcome: result.outcome, path };
  },
  async wentWrong(input, reader, source) {
    const { roomsWentWrong } = await import('../follow/went-wrong.ts');
    return roomsWentWrong(input.plan, taskOf(input), reader, source);
  },
  // The walk's two early answers are no part of this exercise, so a lock and a key must remain.
  shrink: (input) =>
    [...smallerPlans(input.plan)]
      .filter((plan) => lyingKeys(plan).length > 0 && prepare(plan).lockedRooms.length > 0)
      .map((plan) => ({ ...input, plan })),
};
