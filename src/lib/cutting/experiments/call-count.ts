import { countBefore, sortedByEnd, type PrizeLevel } from '../prizes.ts';

/** How many calls the plain recursion makes, worked out without making them. */
export function callCount(level: PrizeLevel): number {
  const calls = [1];
  for (const [at, segment] of sortedByEnd(level).entries()) {
    calls.push(1 + calls[at] + calls[countBefore(level, segment)]);
  }
  return calls[level.length];
}
