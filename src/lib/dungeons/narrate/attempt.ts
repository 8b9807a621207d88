import { count, formatNumber } from '../../words.ts';
import type { AttemptStep } from '../algorithms/generate-and-test.ts';

export function narrateAttempt({ label, attempt, report, wasted }: AttemptStep): string {
  const waste = wasted > 0 ? ` On the way, it threw away ${count(wasted, 'good dungeon')}.` : '';
  if (label === 'shuffle')
    return `Attempt ${formatNumber(attempt)}: a new shuffle. Would you keep it?`;
  if (label === 'give-up') {
    return `No playable dungeon was found in ${count(attempt, 'attempt')}. Ask for fewer locks or fewer one-way doors.${waste}`;
  }
  if (label === 'keep') {
    const checker = report?.outcome ? 'The wanderer opens every lock' : 'The search finds a route';
    return `${checker}, so attempt ${formatNumber(attempt)} is kept.${waste}`;
  }
  if (!report?.outcome) return 'The search proves that this one cannot be won. Throw it away.';
  const fate = report.outcome === 'trapped' ? 'is trapped' : 'gives up';
  const truth = report.solvable ? 'But this one could have been won.' : 'This time that is right.';
  return `The wanderer ${fate}, so the dungeon is thrown away. ${truth}`;
}
