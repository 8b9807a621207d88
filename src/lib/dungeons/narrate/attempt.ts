import { count, formatNumber } from '../../words.ts';
import type { AttemptStep } from '../algorithms/generate-and-test.ts';

export function narrateAttempt({ label, attempt, report, wasted }: AttemptStep): string {
  const lost = wasted > 0 ? ` On the way, ${count(wasted, 'good dungeon')} went in the bin.` : '';
  if (label === 'shuffle')
    return `Attempt ${formatNumber(attempt)}: a fresh shuffle. Would you keep it?`;
  if (label === 'give-up') {
    return `No playable dungeon turned up in ${count(attempt, 'attempt')}. Ask for fewer locks or fewer one-way doors.${lost}`;
  }
  if (label === 'keep') {
    const checker = report?.outcome ? 'The wanderer opens every lock' : 'The search finds a route';
    return `${checker}, so attempt ${formatNumber(attempt)} is kept.${lost}`;
  }
  if (!report?.outcome) return 'The search proves that this one cannot be won. Throw it away.';
  const fate = report.outcome === 'trapped' ? 'is trapped' : 'gives up';
  const truth = report.solvable
    ? 'A pity: this one could have been won.'
    : 'Rightly, as it happens.';
  return `The wanderer ${fate}, so the dungeon is thrown away. ${truth}`;
}
