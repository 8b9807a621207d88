import { createRandom, type Random } from '../../random.ts';
import { keptByRule, PRIZE_RULES } from '../algorithms/prize-rules.ts';
import { bestTotal } from '../algorithms/prize-table.ts';
import { fromTriples, totalOf, type Prized, type PrizeLevel } from '../prizes.ts';

/** "Ribbons with prizes" follows this level. The three greedy rules get three different totals. */
export const PRIZE_LEVEL: PrizeLevel = fromTriples(
  [6, 11, 9],
  [13, 15, 4],
  [1, 8, 7],
  [12, 17, 5],
  [1, 6, 3],
  [11, 16, 8],
);

/** In order of end, with no two ends alike. A longer level is no more crowded than a short one. */
export function randomPrizes(random: Random, size: number): Prized[] {
  let end = 3;
  return Array.from({ length: size }, () => {
    end += random.int(1, 3);
    return { start: Math.max(1, end - random.int(2, 7)), end, prize: random.int(2, 9) };
  });
}

export function everyRuleLoses(level: PrizeLevel): boolean {
  const best = bestTotal(level);
  return PRIZE_RULES.every((rule) => totalOf(keptByRule(level, rule)) < best);
}

/** A shuffled level on which all three greedy rules lose. */
export function examplePrizes(seed: number, size = 6): PrizeLevel {
  const random = createRandom(seed);
  for (;;) {
    const level = random.shuffled(randomPrizes(random, size));
    if (everyRuleLoses(level)) return level;
  }
}
