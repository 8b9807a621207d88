export { fewestCuts } from './fewest-cuts.ts';
export { parseSegments } from './read/segments.ts';
export type { Segment } from './segment.ts';
