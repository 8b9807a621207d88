import * as v from 'valibot';
import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { formatNumber } from '../../words.ts';
import { shuffleDungeon } from '../examples/shuffle.ts';
import type { FloorPlan } from '../floor-plan.ts';
import { theRoom } from '../narrate/names.ts';
import { NAMES, outcomeFrom, WHY } from './shared/outcome-from.ts';
import { placesOf } from './shared/places-of.ts';

const OUTCOMES = ['solved', 'trapped', 'gave-up'] as const;
const CONCLUSIONS = ['yes', 'no', 'unknown'] as const;
type Conclusion = (typeof CONCLUSIONS)[number];
type Answer = (typeof OUTCOMES)[number] | Conclusion;

export interface Walks {
  readonly plan: FloorPlan;
  readonly starts: readonly string[];
  /** What was heard from dungeons that the learner cannot see. */
  readonly reports: readonly { shows: Conclusion; wording: number; walks: number }[];
}

const LABELS = { ...NAMES, yes: 'It can be won', no: 'It cannot', unknown: 'We cannot tell' };

const REPORTS: Record<Conclusion, readonly ((walks: string) => string)[]> = {
  yes: [
    (walks) => `${walks} wanderers gave up, and one said “solved”`,
    (walks) => `one wanderer said “solved”, and then the next ${walks} gave up`,
  ],
  no: [
    () => 'a wanderer was trapped before its first move',
    (walks) => `${walks} wanderers ended after 0 moves, with a lock still shut`,
  ],
  unknown: [
    (walks) => `${walks} wanderers were sent in, and all of them gave up`,
    (walks) => `${walks} wanderers each opened every lock but one, and then gave up`,
  ],
};

const BECAUSE = {
  yes: 'One walk that wins is a route that a player could copy. The others do not matter.',
  no: 'No exit could be used from the start, and that is true for every player.',
  unknown: 'Giving up is never a “no”, however often it happens. Think of the long corridor.',
};

function answersTo({ plan, starts, reports }: Walks): Answer[] {
  const outcomes = starts.map((start) => outcomeFrom(plan, start) as Answer);
  return [...outcomes, ...reports.map(({ shows }) => shows)];
}

export const walkOutcome: StepExercise<Walks, Answer> = {
  id: 'dungeons-walk-outcome',
  revision: 2,
  kind: 'predict',
  title: 'What will the wanderer say?',
  mistakes: {
    'trapped-or-gave-up': 'Confused being trapped with giving up',
    outcome: 'Misjudged what can be reached from the start',
    'too-sure': 'Took giving up as an answer',
    'missed-proof': 'Missed that a report was certain',
  },
  move: v.picklist([...OUTCOMES, ...CONCLUSIONS]),
  generate(seed) {
    const random = createRandom(seed);
    const wanted = [1, 2].map(() => random.pick(OUTCOMES));
    const reports = random.shuffled([0, 1]).map((wording) => ({
      shows: random.pick(CONCLUSIONS),
      wording,
      walks: random.pick([20, 50, 100, 1000]),
    }));
    while (true) {
      const plan = shuffleDungeon({ rooms: 9, locks: 2 }, random.seed());
      const rooms = random.shuffled(plan.rooms.filter(({ locked }) => locked.length === 0));
      const places = placesOf(
        wanted,
        rooms.map(({ name }) => outcomeFrom(plan, name)),
      );
      if (places) return { plan, starts: places.map((place) => rooms[place].name), reports };
    }
  },
  prompt: () =>
    'First say what a wanderer will answer in this dungeon, from two different starts. Then read two reports from dungeons that you cannot see, and say what each one proves.',
  question({ starts, reports }, done) {
    if (done.length < starts.length)
      return `It starts in ${theRoom(starts[done.length])}. What will it answer?`;
    const { shows, wording, walks } = reports[done.length - starts.length];
    return `In another dungeon, ${REPORTS[shows][wording](formatNumber(walks))}. Can that dungeon be won from its start?`;
  },
  choices: ({ starts }, done) => (done.length < starts.length ? OUTCOMES : CONCLUSIONS),
  judge(instance, done, move) {
    const answer = answersTo(instance)[done.length];
    const why = { ...WHY, ...BECAUSE }[answer];
    if (move === answer) return right(why);
    if (done.length >= instance.starts.length)
      return wrong(answer === 'unknown' ? 'too-sure' : 'missed-proof', why);
    return wrong([move, answer].includes('solved') ? 'outcome' : 'trapped-or-gave-up', why);
  },
  modelMove: (instance, done) => answersTo(instance).at(done.length),
  describe: (_instance, _done, move) => LABELS[move],
  hints: ({ starts }, done) =>
    done.length < starts.length
      ? [
          `Find ${theRoom(starts[done.length])} on the plan. Can any exit be used? Can every key be reached?`,
          'Trapped means that it cannot move at all. If it can move but never win, it gives up.',
        ]
      : [
          'Could this happen in a dungeon that can be won? Could it happen in one that cannot?',
          'One win proves a yes. A no needs a reason that covers every route.',
        ],
};
