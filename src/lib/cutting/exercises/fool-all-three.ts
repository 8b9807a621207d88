import { right, wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { listOf, wholeNumber } from '../../schema.ts';
import { list } from '../../words.ts';
import { keptByRule, PRIZE_RULES } from '../algorithms/prize-rules.ts';
import { bestChoice, bestTotal } from '../algorithms/prize-table.ts';
import { everyRuleLoses, randomPrizes } from '../examples/prize-levels.ts';
import type { Level } from '../level.ts';
import { names } from '../narrate/phrases.ts';
import { totalOf, type Prized } from '../prizes.ts';
import { nameOf } from '../segment.ts';

export const MOST_PRIZE = 9;
const SIZE = 5;

export interface Unprized {
  readonly segments: Level;
  /** One answer, which also shows that there is one. */
  readonly model: readonly number[];
}

export const withPrizes = ({ segments }: Unprized, prizes: readonly number[]): Prized[] =>
  segments.map((segment, at) => ({ ...segment, prize: prizes[at] ?? 1 }));

export const foolAllThree: BreakExercise<Unprized, readonly number[]> = {
  id: 'cutting-fool-all-three',
  kind: 'break',
  title: 'Fool all three',
  mistakes: { 'rule-wins': 'Set prizes on which a greedy rule finds the best total' },
  build: listOf(wholeNumber(1, MOST_PRIZE), SIZE),
  generate(seed) {
    const random = createRandom(seed);
    for (;;) {
      const level = random.shuffled(randomPrizes(random, SIZE));
      const paidByLength = level.map((each) => ({ ...each, prize: each.end - each.start + 1 }));
      if (!everyRuleLoses(level) || everyRuleLoses(paidByLength)) continue;
      const segments = level.map(({ start, end }) => ({ start, end }));
      return { segments, model: level.map(({ prize }) => prize) };
    }
  },
  prompt: () =>
    `Give each segment a prize from 1 to ${MOST_PRIZE}, so that all three rules miss the best total: Earliest end, Largest prize, and Best value (the most prize for each point). On a tie, a rule takes the segment listed first.`,
  start: () => Array(SIZE).fill(1),
  judge(instance, prizes) {
    const level = withPrizes(instance, prizes);
    const best = bestTotal(level);
    const totals = PRIZE_RULES.map((rule) => totalOf(keptByRule(level, rule)));
    const winner = PRIZE_RULES[totals.indexOf(best)];
    return winner
      ? wrong(
          'rule-wins',
          `${winner.name} keeps ${names(keptByRule(level, winner))}, and wins ${best}. Nobody can win more.`,
        )
      : right(`Broken! The rules win ${list(totals)}, but ${best} is possible.`);
  },
  modelBuild: ({ model }) => model,
  describe: (instance, prizes) =>
    list(withPrizes(instance, prizes).map((segment) => `${segment.prize} on ${nameOf(segment)}`)),
  hints: (instance) => [
    'Choose the winners first: segments that do not touch, and that Earliest end does not take. Give them good prizes.',
    'Now set a trap. Give a slightly larger prize to a short segment that touches two of the winners.',
    `It can be done with ${names(bestChoice(withPrizes(instance, instance.model)))} as the winners.`,
  ],
};
