/** In percentage points. The true chance is this near to a sampled share about 19 times in 20. */
export const marginOf = (walks: number): number => 100 / Math.sqrt(walks);
