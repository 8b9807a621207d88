import * as fc from 'fast-check';
import { expect } from 'vitest';
import { uncut } from '../../../src/lib/cutting/segment.ts';
import { createRandom } from '../../../src/lib/random.ts';

export const smallLevel = fc.array(
  fc
    .tuple(fc.integer({ min: -4, max: 9 }), fc.integer({ min: 0, max: 5 }))
    .map(([start, length]) => ({ start, end: start + length })),
  { maxLength: 8 },
);

export const seeds = (amount) => Array.from({ length: amount }, (_, seed) => seed);

export const pointsOf = ({ start, end }) => seeds(end - start + 1).map((step) => start + step);

/** Some cut must hit the first segment, so try each of its points. */
export function fewestByBruteForce(segments) {
  const canDo = (left, cuts) =>
    left.length === 0 ||
    (cuts > 0 && pointsOf(left[0]).some((cut) => canDo(uncut(left, [cut]), cuts - 1)));
  return seeds(segments.length + 1).find((cuts) => canDo(segments, cuts));
}

/** Judges every move at every step, going on by a random one of those accepted. */
export function playAnyhow(exercise, moves, check) {
  for (const seed of seeds(60)) {
    const [instance, random] = [exercise.generate(seed), createRandom(seed)];
    const done = [];
    while (exercise.modelMove(instance, done) !== undefined) {
      const verdicts = moves.map((move) => exercise.judge(instance, done, move));
      const accepted = moves.filter((_, at) => verdicts[at].right);
      expect(JSON.stringify(verdicts)).not.toMatch(/undefined|NaN/);
      expect(accepted).toContain(exercise.modelMove(instance, done));
      check.step?.(instance, done, accepted);
      done.push(random.pick(accepted));
    }
    check.end?.(instance, done);
  }
}
