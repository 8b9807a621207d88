import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replacedAt, withoutAt } from '../../src/lib/lists.ts';

test('they agree with toSpliced, also just past the end', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat()), fc.nat(), (list, place) => {
      const index = place % (list.length + 1);
      expect(replacedAt(list, index, -1)).toEqual(list.toSpliced(index, 1, -1));
      expect(withoutAt(list, index)).toEqual(list.toSpliced(index, 1));
    }),
  );
});
