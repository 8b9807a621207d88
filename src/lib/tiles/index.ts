export { countInversions } from './algorithms/fast/count-inversions.ts';
export { fewestSwaps } from './algorithms/fewest-swaps.ts';
export type { Rect } from './rect.ts';
export type { SplitOptions } from './settings.ts';
export { splitPicture } from './algorithms/split.ts';
