import { createRandom } from '../../random.ts';
import { allShow, deal } from './deal.ts';
import { CLASSIC, FULL, tableOf, type Deck } from '../deck.ts';
import { harmlessGaps } from '../algorithms/swaps.ts';
import { overlap, type Sequence, type Table } from '../table.ts';

export interface Puzzle {
  readonly deck: Deck;
  readonly target: Sequence;
}

interface Level {
  readonly name: string;
  readonly deck: number;
  readonly size: number;
  readonly needs?: (target: Sequence, table: Table) => boolean;
}

const swaps =
  (least: number) =>
  (target: Sequence, table: Table): boolean =>
    harmlessGaps(target, table).length >= least;

/** Two that overlap, then one that is clear of both: layer-on-top errs here without a repeat. */
const hasTrio = (target: Sequence, table: Table): boolean =>
  target.slice(2).some((third, at) => {
    const [first, second] = target.slice(at);
    const isClear = !overlap(table, third, first) && !overlap(table, third, second);
    return isClear && overlap(table, first, second) && third > first && third > second;
  });

export const LEVELS: readonly Level[] = [
  { name: 'First stitches', deck: CLASSIC, size: 3, needs: swaps(1) },
  { name: 'Over and under', deck: CLASSIC, size: 4, needs: (...both) => !swaps(1)(...both) },
  { name: 'Either way', deck: CLASSIC, size: 4, needs: swaps(1) },
  { name: 'Two pairs', deck: CLASSIC, size: 5, needs: swaps(2) },
  { name: 'Buried deep', deck: CLASSIC, size: 6 },
  { name: 'Three together', deck: 8, size: 6, needs: hasTrio },
  { name: 'Crown jewel', deck: 10, size: 6, needs: (target) => target.includes(8) },
  { name: 'Seven deep', deck: 10, size: 7, needs: swaps(2) },
  { name: 'All twelve', deck: FULL, size: 8 },
  { name: 'Family treasure', deck: FULL, size: 9 },
  { name: 'Endless', deck: FULL, size: 0 },
];

export function generatePuzzle(level: number, seed: number): Puzzle {
  const { deck, size, needs } = LEVELS[level];
  const random = createRandom(seed);
  const suits = (target: Sequence): boolean =>
    (needs?.(target, tableOf(deck)) ?? true) && allShow(deck, target);
  return { deck, target: deal(deck, size || random.int(6, 9), random, suits) };
}
