import { expect, test } from 'vitest';
import { FULL, kitOf, tableOf } from '../../../src/lib/layering/deck.ts';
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

/** Peels with only the picture to go by. */
function peelByEye({ deck, target }, matchesAnything) {
  const { patterns, facets } = kitOf(deck);
  const picture = new Map(target.flatMap((p) => facets[p].map((facet) => [facet, p])));
  const picks = [];
  const matches = (seen, p) => seen === p || (matchesAnything && picks.includes(seen));
  const canLift = (p) =>
    !picks.includes(p) &&
    facets[p].some((facet) => picture.get(facet) === p) &&
    facets[p].every((facet) => matches(picture.get(facet), p));
  while (patterns.some(canLift)) picks.unshift(patterns.find(canLift));
  return picks;
}

test('peeling by eye wins only if what a lifted pattern covered matches anything', () => {
  for (const level of rules.levels.keys()) {
    const puzzle = rules.generate(level, 1);
    expect(rules.status(puzzle, peelByEye(puzzle, true)).outcome).toBe('won');
    expect(rules.status(puzzle, peelByEye(puzzle, false)).outcome).toBe('playing');
  }
});
