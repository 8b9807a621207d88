export { fewestCuts } from './algorithms/fewest-cuts.ts';
export { parseSegments } from './read/segments.ts';
export type { Segment } from './segment.ts';
