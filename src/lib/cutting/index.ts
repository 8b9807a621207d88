export { bestPrizes } from './algorithms/fast/best-prizes.ts';
export { fewestRows } from './algorithms/fast/fewest-rows.ts';
export { fewestCuts } from './algorithms/fewest-cuts.ts';
export { parseSegments } from './read/segments.ts';
export type { Segment } from './segment.ts';
