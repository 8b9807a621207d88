import type { Prized, PrizeLevel } from '../prizes.ts';
import { touch } from '../segment.ts';

export interface PrizeRule {
  readonly name: string;
  /** The lowest goes first. On a tie, the one listed first. */
  rank(segment: Prized): number;
}

export const PRIZE_RULES: readonly PrizeRule[] = [
  { name: 'Earliest end', rank: ({ end }) => end },
  { name: 'Largest prize', rank: ({ prize }) => -prize },
  { name: 'Best value', rank: ({ start, end, prize }) => -prize / (end - start + 1) },
];

export function keptByRule(level: PrizeLevel, { rank }: PrizeRule): Prized[] {
  const kept: Prized[] = [];
  for (const segment of [...level].sort((a, b) => rank(a) - rank(b))) {
    if (!kept.some((other) => touch(other, segment))) kept.push(segment);
  }
  return kept;
}
