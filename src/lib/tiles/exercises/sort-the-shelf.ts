import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, type Random } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { count, list } from '../../words.ts';
import { cyclesOf, inOrder, swapsNeeded, withCycles, type Shuffle } from '../algorithms/cycles.ts';
import { fewestCarries } from '../elsewhere/shelf.ts';

const BOOKS = 10;

/** One shelf for each question. */
type Shelves = readonly [light: Shuffle, heavy: Shuffle];

function mixedShelf(random: Random): Shuffle {
  const groups = random.int(1, 4);
  const swaps = random.int(Math.max(4, groups + 1), Math.min(8, BOOKS - groups));
  const lengths = Array<number>(groups).fill(2);
  for (let swap = groups; swap < swaps; swap++) lengths[random.int(0, groups - 1)]++;
  return withCycles(lengths, random.shuffled(inOrder(BOOKS)));
}

const answers = ([light, heavy]: Shelves): number[] => [
  swapsNeeded(light),
  fewestCarries(heavy).length,
];

const groupsOf = (books: Shuffle): number[][] => cyclesOf(books).filter(({ length }) => length > 1);

const groupText = (group: readonly number[]): string => list(group.map((book) => book + 1));

export const sortTheShelf: StepExercise<Shelves, number> = {
  id: 'tiles-sort-the-shelf',
  kind: 'predict',
  title: 'The library shelf',
  mistakes: {
    'one-each': 'Counted one move for each book that is out of place',
    'three-each': 'Counted three moves for each swap',
    'too-few': 'Gave fewer moves than can sort the shelf',
    'too-many': 'Gave more moves than are needed',
  },
  move: wholeNumber(0, 3 * BOOKS),
  generate(seed) {
    const random = createRandom(seed);
    return [mixedShelf(random), mixedShelf(random)];
  },
  prompt: () =>
    `On each shelf, the books should stand in order, from 1 on the left to ${BOOKS} on the right. Each has a space of its own, so you cannot slide them along.`,
  question: (_shelves, done) =>
    [
      'With a book in each hand, you can swap any two. What is the fewest swaps that will sort the first shelf?',
      'The second shelf has very heavy books. One move carries one book to an empty space. The table has room for one book. What is the smallest number of moves that will sort it?',
    ][done.length],
  choices: (_shelves, done) =>
    done.length === 0 ? inOrder(7).map((more) => 3 + more) : inOrder(10).map((more) => 5 + more),
  judge(shelves, done, move) {
    const books = shelves[done.length];
    const groups = groupsOf(books);
    const misplaced = groups.flat().length;
    const answer = answers(shelves)[done.length];
    if (move === answer) {
      return right(
        done.length === 0
          ? `Yes. ${misplaced} books are out of place, and ${count(groups.length, 'swap')} can put two right at once.`
          : `Yes. ${misplaced} books must each go to their own space, and they form ${count(groups.length, 'cycle')}. Each cycle needs one trip to the table, to open a gap. That makes ${answer}.`,
      );
    }
    if (move === misplaced) {
      return wrong(
        'one-each',
        done.length === 0
          ? 'That is one swap for each book that is out of place. But some swaps put two right.'
          : 'That is one move for each book that is out of place. But the shelf has no gap at first.',
      );
    }
    if (done.length === 1 && move === 3 * swapsNeeded(books)) {
      return wrong('three-each', 'A swap takes three moves, but you need not think in swaps.');
    }
    return move < answer
      ? wrong('too-few', `It cannot be done in ${move}. Try it, one book after another.`)
      : wrong('too-many', `It can be done in fewer than ${move}.`);
  },
  modelMove: (shelves, done) => answers(shelves).at(done.length),
  describe: (_shelves, _done, move) => String(move),
  hints: ([light], done) =>
    [
      [
        'Take a book that is out of place. Which book stands in its space? And which in that one’s?',
        `Books ${groupText(groupsOf(light)[0])} form a cycle. Each cycle takes one swap fewer than it has books.`,
      ],
      [
        'Put one book on the table. Which book belongs in the gap? When is the table empty again?',
        'Each cycle takes one move more than it has books. A book that is already right takes none.',
      ],
    ][done.length],
};
