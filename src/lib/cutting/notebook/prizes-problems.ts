import { without, type Problem } from '../../notebook/course/problem.ts';
import { isRecord } from '../../notebook/is-record.ts';
import { bestPrizes } from '../algorithms/fast/best-prizes.ts';
import { randomPrizes } from '../examples/prize-levels.ts';
import { judgeTotal } from '../exercises/write-the-table.ts';
import type { PrizeLevel } from '../prizes.ts';
import { prizesDrawing } from './prizes-drawing.ts';

/** An answer may be the total itself, or the whole of what `bestPrizes` gives. */
const totalIn = (answer: unknown): unknown => (isRecord(answer) ? answer.total : answer);

const prizes: Problem<PrizeLevel> = {
  takes: ['segments'],
  returns: 'the largest total of prizes from segments that do not touch',
  generate: (random, size) => random.shuffled(randomPrizes(random, size)),
  args: (level) => [level],
  judge: (level, answer) => judgeTotal(level, totalIn(answer)),
  modelAnswer: (level) => bestPrizes(level).total,
  shrink: (level) => (level.length > 1 ? level.map((_, gone) => without(level, gone)) : []),
  draw(level, answer) {
    const { total, chosen } = bestPrizes(level);
    return prizesDrawing.of({ segments: level, chosen: totalIn(answer) === total ? chosen : [] });
  },
};

export const problems = { 'best-prizes': prizes };
