import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../../exercise/types.ts';
import { createRandom } from '../../../random.ts';
import { formatNumber, list, quote } from '../../../words.ts';
import { budgetFor } from '../../algorithms/budget.ts';
import { theRoom } from '../../narrate/names.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import { prepare } from '../../prepared-dungeon.ts';
import { shuffleUntil } from '../../examples/shuffle.ts';
import { NAMES, outcomeFrom, WHY, type Outcome } from '../shared/outcome-from.ts';

const OUTCOMES = ['solved', 'trapped', 'gave-up', 'bad-start'] as const;

interface Starts {
  readonly plan: FloorPlan;
  readonly starts: readonly string[];
}

const budgetOf = ({ plan }: Starts): number => budgetFor(prepare(plan));

export const first: StepExercise<Starts, Outcome | number> = {
  id: 'dungeons-walk-outcome',
  revision: 1,
  kind: 'predict',
  title: 'What will the wanderer say?',
  mistakes: {
    'trapped-or-gave-up': 'Confused being trapped with giving up',
    outcome: 'Misjudged what can be reached from the start',
    budget: 'Worked out the budget wrongly',
  },
  move: v.union([v.picklist(OUTCOMES), v.number()]),
  generate(seed) {
    const random = createRandom(seed);
    const wanted = random.shuffled(OUTCOMES).slice(0, 3);
    const startsFor = (plan: FloorPlan, outcome: Outcome): string[] =>
      [...plan.rooms.map(({ name }) => name), 'moat'].filter(
        (room) => outcomeFrom(plan, room) === outcome,
      );
    const plan = shuffleUntil({ rooms: random.int(7, 10), locks: 2 }, seed, (each) =>
      wanted.every((outcome) => startsFor(each, outcome).length > 0),
    );
    return { plan, starts: wanted.map((outcome) => random.pick(startsFor(plan, outcome))) };
  },
  prompt: ({ starts }) =>
    `The wanderer is sent in three times, starting in ${list(starts.map((start) => quote(start)))}. A random start is not allowed. Say what it will answer each time, and then what its budget is.`,
  question: ({ starts }, done) =>
    done.length < starts.length
      ? `It starts in ${quote(starts[done.length])}. What will it answer?`
      : 'How many moves may it make here?',
  choices({ plan, starts }, done) {
    const rooms = plan.rooms.length;
    return done.length < starts.length
      ? OUTCOMES
      : [...new Set([rooms * 100, 1000, rooms * 200, rooms * 400, 10_000])];
  },
  judge(instance, done, move) {
    const { plan, starts } = instance;
    if (done.length === starts.length) {
      const sum = `${plan.rooms.length} rooms × 2 locks × 100 is ${formatNumber(budgetOf(instance))}.`;
      return move === budgetOf(instance)
        ? right(sum)
        : wrong(
            'budget',
            'Count the rooms and the locks again: the budget is rooms × locks × 100.',
          );
    }
    const outcome = outcomeFrom(plan, starts[done.length]);
    if (move === outcome) return right(WHY[outcome]);
    const isMixUp = [move, outcome].every((each) => each === 'trapped' || each === 'gave-up');
    return wrong(isMixUp ? 'trapped-or-gave-up' : 'outcome', WHY[outcome]);
  },
  modelMove: (instance, done) =>
    [...instance.starts.map((start) => outcomeFrom(instance.plan, start)), budgetOf(instance)].at(
      done.length,
    ),
  describe: (_instance, _done, move) =>
    typeof move === 'number' ? `${formatNumber(move)} moves` : NAMES[move],
  hints: ({ plan, starts }, done) =>
    done.length < starts.length
      ? [
          `Find ${theRoom(starts[done.length])} on the plan. Is it there? Is it locked? Can any exit be used?`,
          'Trapped means that it cannot move at all. If it can move but never win, it gives up.',
        ]
      : [
          'The budget is rooms × locks × 100, kept between 1,000 and 10,000.',
          `There are ${plan.rooms.length} rooms.`,
        ],
};
