import type { BestStep } from '../algorithms/running-best.ts';

export function narrateBest({ label, peaks, best, at }: BestStep): string {
  switch (label) {
    case 'start':
      return 'No peak has been seen yet, so the best is 0.';
    case 'compare':
      return `Is ${peaks[at]} higher than ${best}?`;
    case 'keep':
      return `Yes, so the best is now ${best}.`;
    case 'done':
      return `No peak is higher than ${best}.`;
  }
}
