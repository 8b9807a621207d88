import { define } from '../../notebook/course/define.ts';
import { named, oneOf, optional, seed, text, whole } from '../../notebook/course/parameters.ts';
import { createRandom } from '../../random.ts';
import { cutMany } from '../algorithms/fast/cut-many.ts';
import { fewestCuts } from '../algorithms/fewest-cuts.ts';
import { RULE_IDS } from '../algorithms/rules.ts';
import { FIRST_LEVEL, randomLevel, TRAP_LEVEL } from '../examples/levels.ts';
import { parseSegments } from '../read/segments.ts';
import { MAX_SEGMENTS } from '../segment.ts';
import { segmentList } from './parameters.ts';

const MAX_GENERATED = 100_000;

const segments = segmentList(MAX_SEGMENTS);

export const functions = {
  exampleLevel: define(
    { name: optional(named({ first: FIRST_LEVEL, trap: TRAP_LEVEL }), FIRST_LEVEL) },
    ({ name: level }) => level,
  ),
  randomLevel: define({ size: optional(whole(0, MAX_GENERATED), 10), seed }, ({ size, seed }) =>
    randomLevel(createRandom(seed), size),
  ),
  parseSegments: define(
    { text, ends: optional(oneOf(['inclusive', 'exclusive'])) },
    ({ text, ends }) => parseSegments(text, { ends }),
  ),
  fewestCuts: define({ segments }, ({ segments }) => fewestCuts(segments)),
  cutsByRule: define({ segments, rule: oneOf(RULE_IDS) }, ({ segments, rule }) =>
    cutMany(segments, rule),
  ),
};
