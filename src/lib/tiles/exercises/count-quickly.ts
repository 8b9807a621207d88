import { right, wrong, type CodeExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count, formatNumber } from '../../words.ts';
import { countInversions } from '../algorithms/fast/count-inversions.ts';
import { ascending, sortedRow, type Row } from '../algorithms/inversions.ts';
import javascriptSolution from '../programs/count-quickly/generated/solution.js.ts';
import pythonSolution from '../programs/count-quickly/generated/solution.py.ts';
import javascriptStarter from '../programs/count-quickly/generated/starter.js.ts';
import pythonStarter from '../programs/count-quickly/generated/starter.py.ts';

/** Its pairs, and its inversions too, are more than either interpreter has steps for. */
export const LONG_ROW = 8000;

const promptFor = (name: string): string =>
  `Write \`${name}(row)\` to return the number of inversions in a list of numbers. For \`[3, 1, 2]\` it is 2. A number may come twice, and two equal numbers are not an inversion. The last test has ${formatNumber(LONG_ROW)} strips, so you cannot check every pair.`;

const HINTS = [
  'Start from merge sort. Let the helper return two things: the sorted row, and the number of inversions that the row had.',
  'A row has the inversions of its left half, those of its right half, and those that the merge removes.',
  'When `right[j]` goes next, it passes every strip of `left` from index `i` on. On a tie, take from the left.',
];

/** Closes the gaps between the numbers, so that the strips make a whole picture. */
function renumbered(row: Row): Row {
  const numbers = ascending([...new Set(row)]);
  return row.map((strip) => numbers.indexOf(strip) + 1);
}

function* shorter(row: Row): Generator<Row> {
  if (row.length > 40) yield* [row.slice(0, row.length / 2), row.slice(row.length / 2)];
  else if (row.length > 1) {
    for (const gone of row.keys()) yield renumbered(row.filter((_, place) => place !== gone));
  }
}

export const countQuickly: CodeExercise<Row> = {
  id: 'tiles-count-quickly',
  kind: 'code',
  title: 'Count them quickly',
  mistakes: {
    shape: 'Did not return a whole number',
    'too-few': 'Missed some inversions',
    'too-many': 'Counted pairs that are not inversions',
    'too-slow': 'Right on short rows, but too slow on a long one',
  },
  functionName: 'countInversions',
  languages: {
    javascript: {
      prompt: promptFor('countInversions'),
      starter: javascriptStarter,
      solution: javascriptSolution,
      hints: HINTS,
    },
    python: {
      prompt: promptFor('count_inversions'),
      starter: pythonStarter,
      solution: pythonSolution,
      hints: HINTS,
    },
  },
  cases(seed) {
    const random = createRandom(seed);
    const shuffled = (length: number): Row => random.shuffled(sortedRow(length));
    return [
      [3, 1, 2],
      [2, 1],
      [1, 2, 3],
      [1],
      [],
      [3, 4, 1, 2],
      [5, 4, 3, 2, 1],
      [2, 1, 2, 1],
      [1, 4, 2, 3],
      [3, 8, 1, 6, 2, 7, 5, 4],
      [12, 2, 10, 9, 1, 11, 3, 7, 4, 8, 6, 5],
      ...Array.from({ length: 12 }, () => shuffled(random.int(5, 9))),
      shuffled(LONG_ROW),
    ];
  },
  args: (row) => [row],
  judge(row, answer) {
    if (typeof answer !== 'number' || !Number.isInteger(answer)) {
      return wrong('shape', 'Return the number of inversions: one whole number.');
    }
    const inversions = countInversions(row);
    if (answer === inversions) return right('That is the number of inversions.');
    const message = `This row has ${count(inversions, 'inversion')}, but you counted ${formatNumber(answer)}.`;
    if (answer < inversions) return wrong('too-few', message);
    // Nudging each number below the equal ones before it makes every tie an inversion.
    const withTies = countInversions(row.map((strip, place) => strip - place / row.length));
    return wrong(
      'too-many',
      answer === withTies ? `${message} Two equal numbers are not an inversion.` : message,
    );
  },
  tooSlow: ({ length }) =>
    length === LONG_ROW
      ? `Your program is right on every short row, but it is too slow. It ran out of steps on ${formatNumber(length)} strips, which make ${formatNumber((length * (length - 1)) / 2)} pairs. Count many inversions in one step, as a merge does.`
      : undefined,
  modelAnswer: countInversions,
  growth: { things: 'strips', input: (size) => createRandom(size).shuffled(sortedRow(size)) },
  async wentWrong(row, reader) {
    const { countWentWrong } = await import('../follow/row-lists.ts');
    return countWentWrong(row, reader);
  },
  shrink: shorter,
};
