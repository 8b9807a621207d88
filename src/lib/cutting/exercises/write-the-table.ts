import { right, wrong, type CodeExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { keptByRule, PRIZE_RULES } from '../algorithms/prize-rules.ts';
import { bestChoice, bestTotal } from '../algorithms/prize-table.ts';
import { PRIZE_LEVEL, randomPrizes } from '../examples/prize-levels.ts';
import { names } from '../narrate/phrases.ts';
import { fromTriples, totalOf, type PrizeLevel } from '../prizes.ts';
import javascriptSolution from '../programs/write-the-table/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-table/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-table/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-table/generated/starter.py.ts';

const FIXED: readonly PrizeLevel[] = [
  fromTriples([3, 7, 5]),
  fromTriples([4, 6, 2], [1, 3, 3]),
  PRIZE_LEVEL,
  fromTriples([1, 3, 4], [3, 5, 3]),
  fromTriples([1, 20, 5], [2, 3, 2], [9, 10, 2], [11, 11, 2]),
  fromTriples([-6, -3, 4], [-2, 0, 1], [-4, 0, 3], [0, 2, 3]),
  fromTriples([2, 4, 3], [2, 4, 6], [1000000, 1000001, 1]),
  [],
];

/** The plain recursion cannot finish a level of this size. */
export const LARGE = 80;

const shuffledLevel = (seed: number, size: number): PrizeLevel => {
  const random = createRandom(seed);
  return random.shuffled(randomPrizes(random, size));
};

export function judgeTotal(level: PrizeLevel, answer: unknown): Verdict {
  if (typeof answer !== 'number')
    return wrong('not-a-number', 'The answer must be one number: the largest total.');
  const best = bestTotal(level);
  if (answer === best) return right('Nobody can win more.');
  if (answer > best) {
    return wrong(
      'too-large',
      `Nobody can win ${answer}: the best is ${best}. Do you count segments that touch, even at a tip?`,
    );
  }
  const rule = PRIZE_RULES.find((each) => totalOf(keptByRule(level, each)) === answer);
  const better = names(bestChoice(level));
  return rule
    ? wrong(
        'greedy',
        `${answer} is what a greedy rule wins here, such as ${rule.name}. But you can win ${best}, with ${better}. For each segment, compare out with in.`,
      )
    : wrong('too-small', `You can win ${best}, with ${better || 'no segments'}.`);
}

const HINTS = [
  'Sort by end. Keep a list `best`, where `best[i]` is the largest total from the first `i` segments. Begin it with 0.',
  'For each segment, count the segments that end before it starts. Call that `before`.',
  'The next item of `best` is the larger of the last item, and the prize plus `best[before]`.',
];

const TASK =
  'with both ends included and a prize above 0. They come in any order. Return the largest total of prizes from segments that do not touch. One test has 80 segments.';

export const writeTheTable: CodeExercise<PrizeLevel> = {
  id: 'cutting-write-the-table',
  kind: 'code',
  title: 'Write the table',
  functionName: 'bestTotal',
  mistakes: {
    'not-a-number': 'Did not return a number',
    greedy: 'Gave the total of a greedy rule',
    'too-small': 'Missed a better choice',
    'too-large': 'Counted segments that touch',
    'too-slow': 'Worked out the same answers again and again',
  },
  languages: {
    javascript: {
      prompt: `Write \`bestTotal(segments)\`. Each segment is \`{ start, end, prize }\`, ${TASK}`,
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: `Write \`best_total(segments)\`. Each segment is a dict such as \`{"start": 3, "end": 7, "prize": 5}\`, ${TASK}`,
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases: (seed) => [
    ...FIXED,
    ...[5, 6, 6, 7, 7, 8, 9, 10].map((size, at) => shuffledLevel(seed + at / 16, size)),
    shuffledLevel(1, LARGE),
    // An answer key draws the last case.
    shuffledLevel(seed + 1 / 2, 8),
  ],
  args: (level) => [level],
  judge: judgeTotal,
  modelAnswer: bestTotal,
  tooSlow: ({ length }) =>
    length < LARGE
      ? undefined
      : `Your answers are right on the small levels, but your program is too slow for ${LARGE} segments. Plain recursion answers the same questions again and again. Keep each answer in a table.`,
  *shrink(level) {
    for (const gone of level.keys()) yield level.filter((_, at) => at !== gone);
  },
  growth: { things: 'segments', input: (size) => shuffledLevel(size, size) },
  async wentWrong(level, reader, source) {
    const { tableWentWrong } = await import('../follow/prize-world.ts');
    return tableWentWrong(level, reader, source);
  },
};
