import type { Sameness } from '../algorithms/sameness.ts';

export function explainSameness({ onTop, swaps, picture }: Sameness): string {
  if (onTop) return 'All three judges agree: these stacks are the same.';
  if (swaps) return 'Harmless swaps turn A into B, and yet layer-on-top says no.';
  if (picture) return 'No harmless swaps turn A into B, but what differs is covered up.';
  return 'All three judges agree: these stacks are different.';
}
