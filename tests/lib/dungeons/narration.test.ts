import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { begin } from '../../../src/lib/dungeons/adventurer.ts';
import { hopefulStates, searchStates } from '../../../src/lib/dungeons/algorithms/state-search.ts';
import { tollHouse } from '../../../src/lib/dungeons/examples/one-way.ts';
import { narrateSearch, stateInFocus } from '../../../src/lib/dungeons/narrate/states.ts';
import { prepare } from '../../../src/lib/dungeons/prepared-dungeon.ts';
import { record } from '../../../src/lib/trace.ts';
import { anyDungeon } from './support.ts';

it('a search that speaks of a ✕ shows the lost state that it names', async () => {
  let crosses = 0;
  await fc.assert(
    fc.property(anyDungeon, (dungeon) => {
      const prepared = prepare(dungeon);
      const last = record(searchStates(prepared, begin(prepared))).steps.at(-1);
      const [sentence, shown] = [narrateSearch(last), stateInFocus(last)];
      if (!sentence.includes('✕')) return;
      crosses++;
      expect(hopefulStates(last.states).has(shown)).toBe(false);
      expect(sentence).toContain(`${shown.adventurer.room} with`);
    }),
    { numRuns: 300, examples: [[tollHouse]] },
  );
  expect(crosses).toBeGreaterThan(1);
});
