import { witnessOf } from './fewest-cuts.ts';
import type { Segment } from '../segment.ts';

export interface WitnessStep {
  readonly label: 'star' | 'done';
  readonly starred: readonly Segment[];
}

/** The witness, one segment at a time. */
export function witnessSteps(segments: readonly Segment[]): WitnessStep[] {
  const witness = witnessOf(segments);
  return [
    ...witness.map((_, at): WitnessStep => ({ label: 'star', starred: witness.slice(0, at + 1) })),
    { label: 'done', starred: witness },
  ];
}
