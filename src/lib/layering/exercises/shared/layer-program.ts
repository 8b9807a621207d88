import type { CodeExercise } from '../../../exercise/types.ts';
import { createRandom } from '../../../random.ts';
import { CLASSIC, FULL, tableOf } from '../../deck.ts';
import type { Stack } from '../../schemas.ts';

const FIXED: readonly Stack[] = [
  { deck: CLASSIC, sequence: [3] },
  { deck: CLASSIC, sequence: [3, 2, 1] },
  { deck: CLASSIC, sequence: [1, 1, 2] },
  { deck: CLASSIC, sequence: [] },
  { deck: FULL, sequence: [10, 2] },
  { deck: FULL, sequence: [1, 7, 3] },
  { deck: FULL, sequence: [0, 3, 1, 7, 2] },
  { deck: FULL, sequence: [9, 2, 4, 11] },
];

const ADDED: readonly Stack[] = [
  // 1 overlaps only the 8, which is first, in the middle and last of a full layer.
  { deck: FULL, sequence: [8, 7, 9, 1] },
  { deck: FULL, sequence: [7, 8, 9, 1] },
  { deck: FULL, sequence: [7, 9, 8, 1] },
  // Three layers, each out of order.
  { deck: FULL, sequence: [10, 2, 11, 5, 10, 8, 7] },
];

/** The cases of a function that takes a sequence and a table. */
export const layerCases: Pick<
  CodeExercise<Stack>,
  'cases' | 'addedCases' | 'args' | 'shrink' | 'growth'
> = {
  cases(seed) {
    const random = createRandom(seed);
    const seeded = Array.from({ length: 40 }, () => ({
      deck: FULL,
      sequence: Array.from({ length: random.int(3, 10) }, () => random.int(0, FULL - 1)),
    }));
    return [...FIXED, ...seeded];
  },
  addedCases: ADDED,
  args: ({ deck, sequence }) => [sequence, tableOf(deck)],
  growth: {
    things: 'patterns',
    // One stretch, over and over, so that twice the patterns is twice the same work.
    input: (size) => ({
      deck: FULL,
      sequence: Array.from({ length: size }, (_, at) => [0, 3, 1, 7, 2, 9, 5, 6][at % 8]),
    }),
  },
  shrink: ({ deck, sequence }) =>
    sequence.map((_, gone) => ({ deck, sequence: sequence.filter((__, at) => at !== gone) })),
};
