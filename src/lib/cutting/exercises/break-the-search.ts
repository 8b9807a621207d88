import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import {
  middleOf,
  suspectsIn,
  wholeGame,
  type Answer,
  type Bounds,
} from '../algorithms/binary-search.ts';
import { LAST_CUT } from './be-the-search.ts';

export interface FaultySearch {
  readonly count: number;
  /** The bound that moves one cut too far. */
  readonly slip: 'low' | 'high';
  /** The question, from 1, at which the fatal cut must be lost. */
  readonly target: number;
}

export interface FaultyRun {
  readonly answers: readonly Answer[];
  /** After each answer. */
  readonly bounds: readonly Bounds[];
  /** The question, from 1, after which the fatal cut is no longer a suspect, or 0. */
  readonly lostAt: number;
}

export function runFaulty({ count, slip }: FaultySearch, fatal: number): FaultyRun {
  const [answers, bounds]: [Answer[], Bounds[]] = [[], []];
  for (let now = wholeGame(count); suspectsIn(now) > 1;) {
    const cut = middleOf(now);
    const yes = cut < fatal;
    now = yes
      ? { ...now, low: cut + Number(slip === 'low') }
      : { ...now, high: cut - Number(slip === 'high') };
    answers.push({ cut, yes });
    bounds.push(now);
  }
  const lostAt = 1 + bounds.findIndex(({ low, high }) => fatal <= low || fatal > high);
  return { answers, bounds, lostAt };
}

export const faultyProgram = ({ count, slip }: FaultySearch): string =>
  [
    `low = 0, high = ${count}`,
    'while high − low > 1',
    '  middle = (low + high) / 2, rounded down',
    `  if yes: low = middle${slip === 'low' ? ' + 1' : ''}`,
    `  if no: high = middle${slip === 'high' ? ' − 1' : ''}`,
    'answer with high',
  ].join('\n');

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

function modelBuild(search: FaultySearch): number {
  let fatal = search.count;
  while (runFaulty(search, fatal).lostAt !== search.target) fatal--;
  return fatal;
}

export const breakTheSearch: BreakExercise<FaultySearch, number> = {
  id: 'cutting-break-the-search',
  kind: 'break',
  title: 'Off by one',
  mistakes: {
    'no-such-cut': 'Chose a cut that the game does not have',
    'search-works': 'Chose a game on which the faulty search works',
    'other-question': 'Broke the invariant at another question',
  },
  build: wholeNumber(1, LAST_CUT),
  generate(seed) {
    const random = createRandom(seed);
    const slip = random.pick(['low', 'high'] as const);
    return { count: random.int(50, LAST_CUT), slip, target: random.int(2, 3) };
  },
  prompt: ({ count, target }) =>
    `One line of this search is off by one. The game has ${count} cuts. Choose its fatal cut so that the search throws that cut away just after its ${ORDINALS[target - 1]} question.`,
  start: ({ count }) => count,
  judge(search, fatal) {
    if (fatal > search.count) {
      return wrong('no-such-cut', `This game has only ${search.count} cuts.`);
    }
    const { answers, bounds, lostAt } = runFaulty(search, fatal);
    if (lostAt === 0) {
      const asked = list(answers.map(({ cut }) => cut));
      return wrong(
        'search-works',
        `The search asks about cuts ${asked}, and it finds cut ${fatal} correctly.`,
      );
    }
    if (lostAt !== search.target) {
      return wrong(
        'other-question',
        `Close: the search does throw cut ${fatal} away, but after its ${ORDINALS[lostAt - 1]} question.`,
      );
    }
    const { low, high } = bounds[lostAt - 1];
    const [asked, result] = [answers[lostAt - 1].cut, bounds[bounds.length - 1].high];
    return right(
      search.slip === 'low'
        ? `After a yes at ${asked}, low becomes ${low}, where the answer is no. The invariant is broken, and the search ends on ${result}, not ${fatal}.`
        : `After a no at ${asked}, high becomes ${high}, where the answer is yes. The invariant is broken, and the search ends on ${result}, not ${fatal}.`,
    );
  },
  modelBuild,
  describe: (_, fatal) => `Cut ${fatal} is fatal.`,
  hints: ({ slip, target }) => [
    'The answer must be yes at low and no at high. Which line sets one of them to a cut that nobody asked about?',
    slip === 'low'
      ? 'After a yes, this search also throws away the next cut. That matters only if the next cut is the fatal one.'
      : 'After a no, this search throws away the cut that it has just asked about. That matters only if it is the fatal one.',
    `Choose any answers that you like, and work out which cut the ${ORDINALS[target - 1]} question is about.`,
  ],
};
