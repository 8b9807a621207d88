import { expect, test } from 'vitest';
import { FULL, tableOf } from '../../../src/lib/layering/deck.ts';
import {
  exampleStack,
  overlapsShow,
  SWAPS_EXAMPLE,
} from '../../../src/lib/layering/examples/stacks.ts';
import { rules } from '../../../src/lib/layering/game.ts';
import { solve } from '../../../src/lib/layering/algorithms/peeling.ts';
import { narratePeel } from '../../../src/lib/layering/narrate/peeling.ts';
import { remarkOnSwaps } from '../../../src/lib/layering/narrate/swap-remark.ts';
import { swapAt } from '../../../src/lib/layering/algorithms/swaps.ts';
import { record } from '../../../src/lib/trace.ts';
import { seeds } from './support.ts';

const table = tableOf(FULL);
const afterSwap = (sequence, gap) =>
  remarkOnSwaps({ deck: FULL, stacks: [sequence, swapAt(sequence, gap)] });

test('in every example a swap shows exactly when the neighbours overlap', () => {
  const dealt = seeds(30).map((seed) => exampleStack(seed, 5, overlapsShow).sequence);
  for (const sequence of [SWAPS_EXAMPLE, ...dealt]) {
    expect(overlapsShow(sequence, table)).toBe(true);
    for (const gap of seeds(4)) {
      const isClear = table[sequence[gap]].includes(sequence[gap + 1]);
      expect(afterSwap(sequence, gap).text).toMatch(isClear ? /just as it was/ : /outlined/);
    }
  }
});

test('an overlap that is covered is named, and gets no tick', () => {
  expect(afterSwap([3, 2, 1, 6, 5], 0)).toEqual({
    text: expect.stringMatching(/^Diamond 3 and Frame 2 .* They overlap, but it is covered/),
  });
  expect(afterSwap([1, 1, 2], 1).harmless).toBe(true);
});

test.each([...rules.levels.keys()])(
  'peeling wins level %i, in the first lesson’s words',
  (level) => {
    for (const puzzle of seeds(5).map((seed) => rules.generate(level, seed))) {
      const { steps, result } = record(solve(puzzle));
      expect(rules.status(puzzle, result).outcome).toBe('won');
      const text = steps.map((step) => narratePeel(puzzle.deck, step)).join(' ');
      expect(text).toContain(`Pick ${result.join(', ')} to win`);
      expect(text).not.toMatch(/layer|clear|fall|undefined/i);
    }
  },
);
