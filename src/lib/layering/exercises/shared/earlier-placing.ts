import { createRandom } from '../../../random.ts';
import { FULL, tableOf } from '../../deck.ts';
import { deal } from '../../examples/deal.ts';
import type { Sequence, Table } from '../../table.ts';
import type { Placing } from './placing.ts';

const GIVEN = 3;
const SIZE = 8;
const MAX_LAYERS = 5;

/** How revision 1 of the two placing exercises deals. */
export function dealAtRandom(
  seed: number,
  rule: (sequence: Sequence, table: Table) => number[],
  isTrap: (placing: Placing, at: number) => boolean,
): Placing {
  const placingOf = (sequence: Sequence): Placing => ({
    sequence,
    levels: rule(sequence, tableOf(FULL)),
  });
  const suits = (placing: Placing): boolean =>
    Math.max(...placing.levels) < MAX_LAYERS &&
    placing.sequence.some((_, at) => at >= GIVEN && isTrap(placing, at));
  return placingOf(deal(FULL, SIZE, createRandom(seed), (dealt) => suits(placingOf(dealt))));
}
