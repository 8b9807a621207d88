import { InputError } from '../../input-error.ts';
import { define } from '../../notebook/course/define.ts';
import {
  listOf,
  named,
  oneOf,
  optional,
  parameter,
  seed,
  text,
  whole,
  type Parameter,
} from '../../notebook/course/parameters.ts';
import { createRandom } from '../../random.ts';
import { checked } from '../../schema.ts';
import { formatNumber } from '../../words.ts';
import { cutMany } from '../algorithms/fast/cut-many.ts';
import { fewestCuts } from '../algorithms/fewest-cuts.ts';
import { RULE_IDS } from '../algorithms/rules.ts';
import { FIRST_LEVEL, randomLevel, TRAP_LEVEL } from '../examples/levels.ts';
import { parseSegments } from '../read/segments.ts';
import { MAX_SEGMENTS } from '../segment.ts';
import { MAX_DRAWN } from '../level.ts';
import { workingsSchema } from '../sandbox.ts';
import { FARTHEST, levelDrawing } from './drawings.ts';
import { asSegment, indexesIn, isDrawable, segmentList } from './parameters.ts';
import { isRecord } from '../../notebook/is-record.ts';

const MAX_GENERATED = 100_000;

const segments = segmentList(MAX_SEGMENTS);

const cuts = listOf(whole(-FARTHEST, FARTHEST), 'cuts', MAX_DRAWN);
const anyList: Parameter<unknown[]> = parameter(
  'a list of segments, or of their indexes',
  Array.isArray,
);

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
  // The result of `fewestCuts` has the names of the last two arguments, so it can be given whole.
  drawLevel: define(
    { segments: segmentList(MAX_DRAWN), cuts: optional(cuts), witness: optional(anyList) },
    ({ segments, cuts, witness: starred = [] }, { show }) => {
      if (!segments.every(isDrawable)) {
        throw new InputError(`A drawing holds numbers up to ${formatNumber(FARTHEST)} from zero.`);
      }
      const witness = indexesIn(segments, starred);
      if (!witness)
        throw new InputError('The witness must hold segments of this level, or their indexes.');
      show(levelDrawing.of({ segments, cuts, witness: [...new Set(witness)] }));
    },
  ),
};

export const sandboxes = {
  cutting(stored: unknown) {
    if (stored === undefined) return TRAP_LEVEL;
    const { text, ends } = checked(workingsSchema, stored, 'The sandbox');
    return parseSegments(text, { ends });
  },
};

export const followers = {
  'cutting/cuts'([first]: readonly unknown[]) {
    if (!Array.isArray(first) || first.length === 0 || first.length > MAX_DRAWN) return undefined;
    const level = first.filter(isRecord).flatMap((each) => asSegment(each) ?? []);
    return level.length === first.length && level.every(isDrawable) ? level : undefined;
  },
};
