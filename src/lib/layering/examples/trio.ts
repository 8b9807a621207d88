import type { Random } from '../../random.ts';
import { FULL, tableOf } from '../deck.ts';
import { overlap, type Sequence } from '../table.ts';
import { deal } from './deal.ts';

/** Two patterns that overlap, and a third that is clear of both. */
export function dealTrio(random: Random): Sequence {
  const table = tableOf(FULL);
  return deal(
    FULL,
    3,
    random,
    ([a, b, c]) => overlap(table, a, b) && !overlap(table, a, c) && !overlap(table, b, c),
  );
}
