import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom, deriveSeed } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { tableOf } from '../algorithms/prize-table.ts';
import { randomPrizes } from '../examples/prize-levels.ts';
import { countBefore, type PrizeLevel } from '../prizes.ts';
import { nameOf } from '../segment.ts';

const SIZE = 8;
const CHOICES = 4;
/** The first row that is asked for. */
export const FIRST_EMPTY = 5;

interface Sums extends Record<'row' | 'before' | 'prize' | 'without' | 'withIt', number> {
  best: readonly number[];
  segment: PrizeLevel[number];
}

function sums(level: PrizeLevel, done: readonly number[]): Sums {
  const [row, best] = [FIRST_EMPTY + done.length, tableOf(level)];
  const segment = level[row - 1];
  const before = countBefore(level, segment);
  const { prize } = segment;
  return {
    row,
    best,
    segment,
    before,
    prize,
    without: best[row - 1],
    withIt: prize + best[before],
  };
}

export const fillTheTable: StepExercise<PrizeLevel, number> = {
  id: 'cutting-fill-the-table',
  kind: 'predict',
  title: 'Fill the table',
  mistakes: {
    'always-out': 'Left a segment out that was worth keeping',
    'always-in': 'Kept a segment without comparing',
    'wrong-row': 'Added the prize to the wrong row',
    'no-such-total': 'Chose a total that neither choice gives',
  },
  move: wholeNumber(0, 99),
  generate(seed) {
    const random = createRandom(seed);
    const leftOut = random.int(0, SIZE - FIRST_EMPTY);
    for (;;) {
      const level = randomPrizes(random, SIZE);
      const best = tableOf(level);
      const fits = level.slice(FIRST_EMPTY - 1).every((segment, at) => {
        const gain = segment.prize + best[countBefore(level, segment)] - best[FIRST_EMPTY + at - 1];
        return at === leftOut ? gain < 0 : gain > 0;
      });
      if (fits) return level;
    }
  },
  prompt: () =>
    'The segments are sorted by end. Row i of the table holds best(i): the largest total from the first i segments, with no two touching. Fill in the rest.',
  question: (_, done) => `What is best(${FIRST_EMPTY + done.length})?`,
  openQuestion: (_, done) => `What is best(${FIRST_EMPTY + done.length})?`,
  choices(level, done) {
    const { row, best, before, prize, without, withIt } = sums(level, done);
    const answer = best[row];
    const rivals = [without, withIt, prize + without, prize + best[before + 1]];
    const others = [...new Set([...rivals, ...[1, -1, 2, -2, 3, -3].map((by) => answer + by)])];
    const place = createRandom(deriveSeed(JSON.stringify(level), row)).int(0, CHOICES - 1);
    const below = others.filter((total) => total < answer && total > 0).slice(0, place);
    const above = others.filter((total) => total > answer).slice(0, CHOICES - 1 - below.length);
    return [...below, answer, ...above].sort((a, b) => a - b);
  },
  judge(level, done, move) {
    const { row, best, segment, before, prize, without, withIt } = sums(level, done);
    const name = nameOf(segment);
    if (move === best[row])
      return right(`Out gives ${without}. In gives ${prize} + best(${before}) = ${withIt}.`);
    if (move === without)
      return wrong('always-out', `That leaves ${name} out. What would keeping it give?`);
    if (move === withIt)
      return wrong('always-in', `That keeps ${name}. What would leaving it out give?`);
    const used = best.slice(0, row).indexOf(move - prize, before);
    return used > before
      ? wrong(
          'wrong-row',
          `That is ${prize} + best(${used}). But segment ${used} touches ${name}, so go further up.`,
        )
      : wrong(
          'no-such-total',
          `Neither choice gives ${move}. Work out the total without ${name}, and the total with it.`,
        );
  },
  modelMove: (level, done) => tableOf(level)[FIRST_EMPTY + done.length],
  describe: (_level, _done, move) => String(move),
  hints(level, done) {
    const { row, segment, before, prize } = sums(level, done);
    return [
      `If you keep ${nameOf(segment)}, you can add only segments that end before ${segment.start}. Which is the last of those?`,
      `Take the larger of best(${row - 1}) and ${prize} + best(${before}).`,
    ];
  },
};
