import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count } from '../../words.ts';
import {
  afterNeighbourSwaps,
  ascending,
  gapsOutOfOrder,
  inversionsOf,
  sortedRow,
  withMoreInversions,
  type Row,
} from '../algorithms/inversions.ts';
import { PICTURE_NAMES, type PictureName } from '../examples/pictures.ts';
import { numbersAround } from './shared/numbers-around.ts';

export interface HalvesInstance {
  readonly picture: PictureName;
  readonly halves: readonly [Row, Row];
  readonly offered: readonly (readonly number[])[];
}

const HALF = 5;
const CHOICES = 5;

/** Two sorted halves, with this many inversions between them. */
function sortedHalves(between: number, random: Random): number[][] {
  let sides = sortedRow(2 * HALF).map((strip) => Number(strip > HALF));
  for (let made = 0; made < between; made++) {
    const gaps = [...sides.keys()].filter((gap) => sides[gap] < sides[gap + 1]);
    sides = afterNeighbourSwaps(sides, [random.pick(gaps)]);
  }
  return [0, 1].map((side) => sortedRow(2 * HALF).filter((strip) => sides[strip - 1] === side));
}

/** For each strip of the right half, from the smallest, how many strips it passes in the merge. */
const passes = ([first, second]: HalvesInstance['halves']): number[] =>
  ascending(second).map((strip) => first.filter((other) => other > strip).length);

export const answers = (halves: HalvesInstance['halves']): number[] =>
  [...halves, halves.flatMap(ascending), halves.flat()].map((row) => inversionsOf(row).length);

const smallerToTheRight = (row: Row): number[] =>
  row.map((strip, place) => row.slice(place + 1).filter((other) => other < strip).length);

export const countByHalves: StepExercise<HalvesInstance, number> = {
  id: 'tiles-count-by-halves',
  kind: 'perform',
  title: 'Count by halves',
  mistakes: {
    neighbours: 'Counted only the pairs that are neighbours',
    half: 'Miscounted the inversions inside a half',
    'one-each': 'Counted one for each strip that passes others',
    merge: 'Miscounted the strips that are passed in the merge',
    total: 'Did not add the two halves and the merge',
  },
  move: wholeNumber(0, 99),
  generate(seed) {
    const random = createRandom(seed);
    const [first, second] = sortedHalves(random.int(5, 17), random).map((half) =>
      withMoreInversions(half, random.int(3, 8), random),
    );
    const halves = [first, second] as const;
    const offered = answers(halves).map((answer) => numbersAround(answer, CHOICES, random));
    return { picture: random.pick(PICTURE_NAMES), halves, offered };
  },
  prompt: () =>
    'Count the inversions of this row as merge sort does. Find those inside the left half, those inside the right half, and those between the halves. Then give the fewest swaps that sort the row.',
  question: (_instance, done) =>
    [
      'How many inversions are inside the left half?',
      'How many inversions are inside the right half?',
      'Each half is now sorted. How many inversions does the merge of the two remove?',
      'What is the smallest number of swaps of neighbours that sorts the row as it was at the start?',
    ][done.length],
  choices: ({ offered }, done) => offered[done.length],
  judge({ halves }, done, move) {
    const all = answers(halves);
    const isRight = move === all[done.length];
    if (done.length < 2) {
      const half = halves[done.length];
      if (isRight) {
        return right(
          `Yes. Count the smaller strips to the right of each strip: ${smallerToTheRight(half).join(' + ')} = ${move}.`,
        );
      }
      return move === gapsOutOfOrder(half).length
        ? wrong(
            'neighbours',
            'That counts only neighbours. The two strips of an inversion can be far apart.',
          )
        : wrong(
            'half',
            'Take each strip of this half, and count the smaller ones to its right in the same half.',
          );
    }
    if (done.length === 2) {
      if (isRight)
        return right(
          `Yes. The strips of the right half pass ${passes(halves).join(' + ')} = ${move}.`,
        );
      return move === passes(halves).filter(Boolean).length
        ? wrong(
            'one-each',
            'A strip from the right half passes every strip that still waits in the left half, not just one.',
          )
        : wrong(
            'merge',
            'For each strip of the right half, count the larger strips in the left half.',
          );
    }
    return isRight
      ? right(
          `Yes: ${all.slice(0, 3).join(' + ')} = ${move}. Each inversion is in the left half, in the right half, or between them.`,
        )
      : wrong(
          'total',
          'Each inversion of the first row takes one swap. You have counted three kinds of them.',
        );
  },
  modelMove: ({ halves }, done) => answers(halves).at(done.length),
  describe: (_instance, _done, move) => String(move),
  hints({ halves }, done) {
    if (done.length < 2) {
      const half = halves[done.length];
      return [
        'An inversion is any two strips with the larger one on the left.',
        `Strip ${half[0]} has ${count(smallerToTheRight(half)[0], 'smaller strip')} to its right in this half. Go on with strip ${half[1]}, and add up.`,
      ];
    }
    return done.length === 2
      ? [
          'Only a strip from the right half passes anything.',
          `Strip ${ascending(halves[1])[0]} passes ${count(passes(halves)[0], 'strip')}. Go on with the rest of the right half, and add up.`,
        ]
      : ['The fewest swaps is the number of inversions.', 'Add your three answers.'];
  },
};
