import { wrong, type BreakExercise } from '../../exercise/types.ts';
import { createRandom } from '../../random.ts';
import { count } from '../../words.ts';
import { cutsNeeded } from '../algorithms/fewest-cuts.ts';
import { cutsByRule } from '../algorithms/follow-rule.ts';
import type { Level } from '../level.ts';
import { few } from '../narrate/phrases.ts';
import { RULES } from '../algorithms/rules.ts';
import { fromPairs, nameOf } from '../segment.ts';
import {
  buildSchema,
  describeBuild,
  praise,
  wholeLevel,
  type Pinned,
} from './shared/counterexample.ts';

export interface Bait extends Pinned {
  /** Where the rule's first cut has to fall. */
  readonly bait: number;
}

export const foolBusiest: BreakExercise<Bait, Level> = {
  id: 'cutting-fool-busiest',
  kind: 'break',
  title: 'Fool the busiest point',
  mistakes: {
    'rule-wins': 'Built a level on which the rule finds the fewest cuts',
    'wrong-bait': 'The busiest point was somewhere else',
  },
  build: buildSchema,
  generate(seed) {
    const random = createRandom(seed);
    const start = random.int(4, 16);
    const end = start + random.int(3, 7);
    return { pinned: { start, end }, bait: random.int(start + 1, end) };
  },
  prompt: ({ pinned, bait }) =>
    `Build a level on which cutting at the busiest point uses too many cuts. It must include ${nameOf(pinned)}, and the rule’s first cut must fall at ${bait}. On a tie, the rule takes the leftmost point.`,
  start: ({ pinned, bait }) => fromPairs([bait, pinned.end + 2]),
  judge(instance, build) {
    const level = wholeLevel(instance, build);
    const cuts = cutsByRule(level, 'busiest');
    if (cuts[0] !== instance.bait) {
      return wrong(
        'wrong-bait',
        `The rule’s first cut falls at ${cuts[0]}. Make ${instance.bait} the leftmost of the busiest points.`,
      );
    }
    return cuts.length > cutsNeeded(level)
      ? praise(level, cuts.length, RULES.busiest.smallestLoss)
      : wrong(
          'rule-wins',
          `The rule cuts at ${few(cuts)}. That is ${count(cuts.length, 'cut')}, and nobody can do with fewer.`,
        );
  },
  modelBuild: ({ pinned: { start, end }, bait }) =>
    fromPairs([start - 2, start], [bait, end + 2], [bait, end + 3], [end + 2, end + 4]),
  describe: describeBuild,
  hints: ({ pinned, bait }) => [
    `Aim for a level that two cuts can clear, one on each side of ${bait}, while the rule spends its first cut between them.`,
    `Put one short segment wholly to the left of ${bait} and one wholly to the right. Each needs a cut whatever happens at ${bait}.`,
    `Let the left one touch ${nameOf(pinned)}. Then add two segments that start at ${bait} and reach the right one.`,
  ],
};
