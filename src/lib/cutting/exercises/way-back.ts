import { right, wrong, type StepExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { wholeNumber } from '../../schema.ts';
import { bestChoice, tableOf } from '../algorithms/prize-table.ts';
import { countBefore, type Prized, type PrizeLevel } from '../prizes.ts';
import { nameOf } from '../segment.ts';
import { withoutFaults } from './shared/without-faults.ts';

const SIZE = 12;
const KEPT = 3;

/** The row that the walk has come to. Moves are indices, so row i belongs to move i − 1. */
export const rowAfter = (level: PrizeLevel, done: readonly number[]): number =>
  done.length === 0 ? level.length : countBefore(level, level[done[done.length - 1]]);

/** The same walk, from this row: up while the total stays, and then keep that segment. */
const firstWith = (best: readonly number[], row: number): number => best.indexOf(best[row]) - 1;

export const wayBack: StepExercise<PrizeLevel, number> = {
  id: 'cutting-way-back',
  kind: 'perform',
  title: 'The way back',
  mistakes: {
    touches: 'Did not jump past the segments that touch a kept one',
    'not-needed': 'Kept a segment whose row is the same as the one above',
    'too-far': 'Went past a segment that the total needs',
  },
  move: wholeNumber(0, SIZE - 1),
  generate(seed) {
    const random = createRandom(seed);
    // No two are neighbours, so that there is always a way to put a climb between them.
    const second = random.int(3, 8);
    const wanted = [random.int(second + 2, SIZE - 1), second, random.int(0, second - 2)];
    const endOf = (at: number): number => 2 * at + 5;
    function segmentAt(at: number): Prized {
      const [end, earlier] = [endOf(at), wanted.find((index) => index < at)];
      const clearFrom = earlier === undefined ? 1 : endOf(earlier) + 1;
      // A wanted segment fits after the wanted one before it, and any other touches that one.
      const start = wanted.includes(at)
        ? Math.min(end - 1, clearFrom + random.int(0, 5))
        : Math.max(1, clearFrom - random.int(1, 3));
      return { start, end, prize: random.int(2, 9) };
    }
    return withoutFaults(random, SIZE, segmentAt, (level) => {
      const best = tableOf(level);
      const kept = bestChoice(level).map((segment) => level.indexOf(segment));
      const ties = level.filter(
        (each, at) => each.prize + best[countBefore(level, each)] === best[at],
      );
      const missed = wanted.filter((index) => !kept.includes(index));
      const [first, second] = wanted.map((index) => level[index]);
      const richest = [
        level.every(({ prize }) => prize <= first.prize),
        level.slice(0, wanted[0]).every(({ prize }) => prize <= second.prize),
      ].filter(Boolean);
      const withNoClimb = wanted.filter(
        (index, turn) => index === rowAfter(level, wanted.slice(0, turn)) - 1,
      );
      const giveaways = richest.length + Math.max(0, withNoClimb.length - 1);
      return ties.length + 2 * missed.length + Math.abs(kept.length - KEPT) + giveaways;
    });
  },
  prompt: (level) =>
    `The table is full, and the best total is ${tableOf(level)[level.length]}. Walk back from the bottom row, and find the segments that make it, from the last to the first.`,
  question: (_, done) =>
    done.length === 0 ? 'Which segment do you keep first?' : 'Which segment do you keep next?',
  candidates: (level) => [...level.keys()],
  judge(level, done, move) {
    const [best, row, name] = [tableOf(level), rowAfter(level, done), nameOf(level[move])];
    if (move >= row) {
      return wrong(
        'touches',
        `${name} does not end before ${nameOf(level[done[done.length - 1]])} starts. Jump up to the last segment that does.`,
      );
    }
    if (move === firstWith(best, row)) {
      return right(
        `${name} pays ${level[move].prize}, which leaves ${best[row] - level[move].prize} to find.`,
      );
    }
    return move > firstWith(best, row)
      ? wrong(
          'not-needed',
          `The row above ${name} has ${best[row]} too, so the total does not come from this segment.`,
        )
      : wrong(
          'too-far',
          `You are looking for ${best[row]}, and the row of ${name} has only ${best[move + 1]}. You went too far up.`,
        );
  },
  modelMove(level, done) {
    const [best, row] = [tableOf(level), rowAfter(level, done)];
    return best[row] > 0 ? firstWith(best, row) : undefined;
  },
  describe: (level, _done, move) => `Keep ${nameOf(level[move])}`,
  hints: (level, done) => [
    'Go up while the number stays the same. The row where it first appears needs its segment.',
    `You are in row ${rowAfter(level, done)}, with ${tableOf(level)[rowAfter(level, done)]} to find.`,
  ],
};
