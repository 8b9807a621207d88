import type { Shuffle } from '../../algorithms/cycles.ts';

/** Takes one place out of its cycle, and renumbers the rest. */
export function without(shows: Shuffle, gone: number): number[] {
  return shows
    .map((piece) => (piece === gone ? shows[gone] : piece))
    .filter((_, place) => place !== gone)
    .map((piece) => (piece > gone ? piece - 1 : piece));
}
