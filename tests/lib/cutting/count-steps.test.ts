import { expect, test } from 'vitest';
import { GROWTHS, loopPrograms } from '../../../src/lib/cutting/examples/loop-programs.ts';
import { countSteps } from '../../../src/lib/cutting/exercises/count-steps.ts';
import { playAnyhow, seeds } from './support.ts';

/** Runs the very lines that the learner reads, and counts. */
function run(lines, size) {
  let [comparisons, left] = [0, size];
  const runBlock = (block, outer) => {
    for (const [at, line] of block.entries()) {
      if (line.startsWith(' ')) continue;
      const next = block.findIndex((other, index) => index > at && !other.startsWith(' '));
      const body = block.slice(at + 1, next < 0 ? undefined : next).map((each) => each.slice(2));
      if (line === 'compare') comparisons++;
      else if (line === 'throw half of them away') left = Math.floor(left / 2);
      else if (line === 'while two or more are left') while (left >= 2) runBlock(body);
      else {
        const rounds = {
          'for each segment': size,
          'for each segment but the last': size - 1,
          'for each segment before it': outer,
        }[line];
        for (const index of seeds(rounds ?? Number(/\d+/.exec(line)[0]))) runBlock(body, index);
      }
    }
  };
  runBlock(lines);
  return comparisons;
}

test.each([2, 3].flatMap(loopPrograms))('$lines counts and grows as it says', (program) => {
  for (const size of program.sizes)
    expect(program.comparisons(size)).toBe(run(program.lines, size));
  const [small, large] = [16, 32].map((size) => run(program.lines, size));
  const power = { constant: 0, halving: 0, linear: 1, square: 2, cube: 3 }[program.growth];
  expect(Math.round(Math.log2(large / small))).toBe(power);
  expect(large > small).toBe(program.growth !== 'constant');
});

test('only the true count and the true growth pass', () => {
  playAnyhow(countSteps, seeds(101), {
    step(programs, done, accepted) {
      const { lines, size, growth, offered } = programs[done.length >> 1];
      expect(accepted).toEqual([done.length % 2 ? GROWTHS.indexOf(growth) : run(lines, size)]);
      expect(offered.length).toBeGreaterThanOrEqual(4);
    },
  });
});
