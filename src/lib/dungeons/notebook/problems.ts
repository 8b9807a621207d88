import { right, wrong } from '../../exercise/types.ts';
import type { Problem } from '../../notebook/course/problem.ts';
import type { Random } from '../../random.ts';
import { solveDungeon } from '../algorithms/solve.ts';
import { explore } from '../algorithms/state-search.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import { isNames, plainRooms, smallerPlans } from '../exercises/shared/plain-rooms.ts';
import { writeTheFlood } from '../exercises/write-the-flood.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { prepare } from '../prepared-dungeon.ts';
import { planDrawing } from './drawings.ts';

const MOST_LOCKS = 4;

function randomPlan(random: Random, size: number, oneWays: number): FloorPlan {
  const recipe = {
    rooms: size + 1,
    locks: random.int(1, Math.min(MOST_LOCKS, Math.ceil(size / 2))),
    oneWays,
  };
  return shuffleDungeon({ ...recipe, loops: random.int(0, 2) }, random.seed());
}

const placesOf = ({ rooms }: FloorPlan, names: readonly string[]): number[] =>
  names.map((name) => rooms.findIndex((room) => room.name === name)).filter((at) => at >= 0);

const onPlans = {
  takes: ['rooms', 'start'],
  args: (plan) => [plainRooms(plan), plan.start],
  shrink: smallerPlans,
} satisfies Partial<Problem<FloorPlan>>;

const reachable: Problem<FloorPlan> = {
  ...onPlans,
  returns: 'the names of all the rooms that a player can reach. Every exit has a way back',
  generate: (random, size) => randomPlan(random, size, 0),
  judge: writeTheFlood.judge,
  modelAnswer: writeTheFlood.modelAnswer,
  draw: (plan, answer) =>
    planDrawing.of({ plan, marked: placesOf(plan, isNames(answer) ? [...new Set(answer)] : []) }),
};

const isSolvable = (plan: FloorPlan): boolean => solveDungeon(plan).verdict === 'solvable';

const solvable: Problem<FloorPlan> = {
  ...onPlans,
  returns:
    'true if one walk can open every lock, and false if not. A lock opens when you stand next to it with its key, and some exits are one-way',
  generate: (random, size) => randomPlan(random, size, random.int(0, 3)),
  judge(plan, answer) {
    if (typeof answer !== 'boolean') return wrong('shape', 'Return true or false.');
    const truth = isSolvable(plan)
      ? 'One walk can open every lock here.'
      : 'No walk can open every lock here.';
    return answer === isSolvable(plan) ? right(truth) : wrong('verdict', truth);
  },
  modelAnswer: isSolvable,
  // The right answer comes with its reason: a route, or the rooms that any walk can get to.
  draw(plan, answer) {
    if (answer !== isSolvable(plan)) return planDrawing.of({ plan });
    const { route } = solveDungeon(plan);
    if (route) return planDrawing.of({ plan, route: placesOf(plan, route) });
    const rooms = explore(prepare(plan)).states.map(({ adventurer }) => adventurer.room);
    return planDrawing.of({ plan, marked: placesOf(plan, [...new Set(rooms)]) });
  },
};

export const problems = { reachable, solvable };
