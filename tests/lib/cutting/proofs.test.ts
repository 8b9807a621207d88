import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_LEVEL } from '../../../src/lib/cutting/examples/levels.ts';
import { narrateSlide } from '../../../src/lib/cutting/narrate/slide.ts';
import { narrateOneFewer, narrateWitness } from '../../../src/lib/cutting/narrate/witness.ts';
import { looseCuts } from '../../../src/lib/cutting/algorithms/other-answers.ts';
import { uncut } from '../../../src/lib/cutting/segment.ts';
import { slideCuts } from '../../../src/lib/cutting/algorithms/slide.ts';
import { witnessSteps } from '../../../src/lib/cutting/algorithms/witness-steps.ts';
import { fewestCuts } from '../../../src/lib/index.ts';
import { record } from '../../../src/lib/trace.ts';
import { smallLevel } from './support.ts';

const someLevel = smallLevel.filter((level) => level.length > 0);

test('any valid cuts slide onto the greedy ones, and no step frees a segment', async () => {
  await fc.assert(
    fc.property(someLevel, fc.array(fc.integer({ min: -6, max: 16 })), (level, wild) => {
      const cuts = [...wild, ...uncut(level, wild).map(({ start }) => start)];
      const { steps, result } = record(slideCuts(level, cuts));
      expect(result).toEqual(fewestCuts(level).cuts);
      expect(steps.at(-1).loose).toEqual([]);
      for (const step of steps) {
        const standing = [...step.settled, ...step.loose].map(({ at }) => at);
        expect(uncut(level, standing)).toEqual([]);
        expect(standing.length).toBeLessThanOrEqual(cuts.length);
        expect(narrateSlide(step, cuts.length)).not.toMatch(/undefined|NaN/);
      }
    }),
    { numRuns: 300 },
  );
});

test('cuts that miss a segment are refused, and the ready-made ones never do', async () => {
  expect(() => record(slideCuts(FIRST_LEVEL, [6, 13]))).toThrow('miss 16–20');
  await fc.assert(fc.property(someLevel, (level) => uncut(level, looseCuts(level)).length === 0));
});

test('the witness is told with its real values', () => {
  expect(witnessSteps(FIRST_LEVEL).map(narrateWitness)).toEqual([
    expect.stringContaining('at 6 because 3–6 ends there'),
    expect.stringContaining('11–13 fixed the next cut. It survived the cut at 6'),
    expect.stringContaining('16–20'),
    expect.stringContaining('need 3 cuts'),
  ]);
  expect(narrateOneFewer(FIRST_LEVEL, [6, 13], true)).toContain('starred 16–20 survived');
});
