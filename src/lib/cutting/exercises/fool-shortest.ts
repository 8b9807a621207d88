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

const WASTED = 2;

export const foolShortest: BreakExercise<Pinned, Level> = {
  id: 'cutting-fool-shortest',
  kind: 'break',
  title: 'Fool the shortest, twice',
  mistakes: {
    'not-shortest': 'Made a segment shorter than the given one',
    'too-few-wasted': 'The rule wasted fewer than two cuts',
    'one-cut-fails': 'Built a level that one cut cannot clear',
  },
  build: buildSchema,
  generate(seed) {
    const random = createRandom(seed);
    const length = random.int(2, 6);
    const end = random.int(length + 6, 27);
    return { pinned: { start: end - length, end } };
  },
  prompt: ({ pinned }) =>
    `Build a level that a single cut can clear, but on which cutting at the end of the shortest segment wastes at least ${WASTED} more. It must include ${nameOf(pinned)}, and nothing shorter.`,
  start: ({ pinned }) => fromPairs([pinned.start - 1, pinned.end + 1]),
  judge(instance, build) {
    const level = wholeLevel(instance, build);
    const { segment = instance.pinned } = RULES.shortest.choose(level);
    if (segment !== instance.pinned) {
      return wrong(
        'not-shortest',
        `${nameOf(segment)} is shorter than ${nameOf(instance.pinned)}. Make it longer.`,
      );
    }
    if (cutsNeeded(level) > 1) {
      return wrong(
        'one-cut-fails',
        `This level needs ${cutsNeeded(level)} cuts. Let all the segments share one point.`,
      );
    }
    const cuts = cutsByRule(level, 'shortest');
    return cuts.length > WASTED
      ? praise(level, cuts.length, WASTED + 1)
      : wrong(
          'too-few-wasted',
          `The rule cuts at ${few(cuts)}, which wastes ${count(cuts.length - 1, 'cut')}. Make it waste ${WASTED}.`,
        );
  },
  modelBuild: ({ pinned: { start, end } }) => fromPairs([start - 2, end - 1], [start - 4, end - 2]),
  describe: describeBuild,
  hints: ({ pinned }) => [
    `The rule’s first cut is at ${pinned.end}. Add a segment that touches ${nameOf(pinned)} but that this cut misses.`,
    'Now play the same trick on your new segment, with a longer one that ends sooner still.',
  ],
};
