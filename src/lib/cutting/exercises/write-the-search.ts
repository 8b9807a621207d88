import { right, wrong, type CodeExercise, type Verdict } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { formatNumber } from '../../words.ts';
import { questionsNeeded } from '../algorithms/binary-search.ts';
import { FIRST_LOSS, randomLoss, type Loss } from '../examples/lost-games.ts';
import { searchArguments } from '../programs/search-arguments.ts';
import javascriptSolution from '../programs/write-the-search/generated/solution.js.ts';
import pythonSolution from '../programs/write-the-search/generated/solution.py.ts';
import javascriptStarter from '../programs/write-the-search/generated/starter.js.ts';
import pythonStarter from '../programs/write-the-search/generated/starter.py.ts';

const ALLOWED = 10;

const losses = (count: number, fatals: readonly number[]): Loss[] =>
  fatals.map((fatal) => ({ count, fatal }));

/** Short games come first. Ten questions are plenty there, so only a wrong answer fails. */
const FIXED: readonly Loss[] = [
  ...losses(10, [4, 7, 5, 6, 3, 8, 2, 9, 1, 10]),
  ...losses(2, [1, 2]),
  ...losses(1, [1]),
  ...losses(1000, [FIRST_LOSS.fatal, 1, 2, 63, 250, 333, 499, 500, 501, 502, 751, 876, 999, 1000]),
];

function judge({ count, fatal }: Loss, answer: unknown): Verdict {
  if (typeof answer !== 'number' || !Number.isInteger(answer)) {
    return wrong('not-a-cut', 'The answer must be one whole number: the number of the fatal cut.');
  }
  const [given, wanted] = [formatNumber(answer), formatNumber(fatal)];
  if (answer === fatal) return right(`Cut ${wanted} is the fatal cut.`);
  if (answer === fatal - 1) {
    return wrong(
      'one-too-early',
      fatal === count
        ? `Off by one: the fatal cut is the very last, cut ${wanted}, and you answer ${given}. Can your search end on the last cut?`
        : `Off by one: ${given} is the last yes, and the fatal cut is the first no, at ${wanted}. A cut that gets a no may be the fatal cut itself.`,
    );
  }
  if (answer === fatal + 1) {
    return wrong(
      'one-too-late',
      fatal === 1
        ? 'Off by one: the fatal cut is the very first, and you answer 2. Nobody has said that the game could be won after cut 1.'
        : `Off by one: you answer ${given}, but the game was already lost after cut ${wanted}. Does your search step over a cut that it never asked about?`,
    );
  }
  return answer < fatal
    ? wrong('too-early', `You answer ${given}, but the fatal cut came later, at ${wanted}.`)
    : wrong('too-late', `You answer ${given}, but the game was already lost after cut ${wanted}.`);
}

const prompt = (call: string, question: string, yes: string): string =>
  `Write \`${call}\`. A lost game has \`count\` cuts, numbered from 1. \`${question}(i)\` gives \`${yes}\` if it could still be won after cut \`i\`. Return the number of the fatal cut. A game has up to 1,000 cuts, and you may ask only ${ALLOWED} questions.`;

const BOUNDS_HINT =
  'Keep two numbers: `low`, where you know that the answer is yes, and `high`, where you know that it is no. What are they before you ask anything?';
const END_HINT =
  'After a yes, `low` becomes the middle, and after a no, `high` does. Stop when they are neighbours. Which of the two is the fatal cut?';

export const writeTheSearch: CodeExercise<Loss> = {
  id: 'cutting-write-the-search',
  kind: 'code',
  title: 'Write the search',
  functionName: 'findFatalCut',
  mistakes: {
    'not-a-cut': 'Did not return a whole number',
    'one-too-early': 'Off by one: gave the last yes',
    'one-too-late': 'Off by one: gave the cut after the fatal one',
    'too-early': 'Gave a cut well before the fatal one',
    'too-late': 'Gave a cut well after the fatal one',
    questions: 'Asked more than ten questions',
    repeats: 'Off by one: the bounds stopped moving',
  },
  languages: {
    javascript: {
      prompt: prompt('findFatalCut(count, canStillWin)', 'canStillWin', 'true'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: [BOUNDS_HINT, 'Ask about the middle: `Math.floor((low + high) / 2)`.', END_HINT],
    },
    python: {
      prompt: prompt('find_fatal_cut(count, can_still_win)', 'can_still_win', 'True'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: [BOUNDS_HINT, 'Ask about the middle: `(low + high) // 2`.', END_HINT],
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const counts = [12, 13, 14, 15, 16, 16, 17, 18, 19, 20, 100, 777, 1000, 1000];
    return [...FIXED, ...counts.map((count) => randomLoss(random.seed(), count))];
  },
  // Only the report on cost has games of over 1,000 cuts.
  args: (loss) => searchArguments(loss, Math.max(ALLOWED, questionsNeeded(loss.count + 1))),
  judge,
  modelAnswer: ({ fatal }) => fatal,
  *shrink({ count, fatal }) {
    if (count > 20) yield { count: Math.ceil(count / 2), fatal: Math.ceil(fatal / 2) };
  },
  growth: { things: 'cuts', input: (count) => ({ count, fatal: Math.ceil(count * 0.7) }) },
  async wentWrong(loss, reader, source) {
    const { searchWentWrong } = await import('../follow/search.ts');
    return searchWentWrong(loss, reader, source);
  },
};
