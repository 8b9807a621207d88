import { extent, tickStep } from 'd3-array';
import type { ChartOutput } from '../outputs.ts';

/** Each value, and how many times it came up. */
export type Counted = readonly (readonly [value: number, times: number])[];

const [FEWEST_BINS, MOST_BINS] = [8, 30];
/** Keeps 0.3 / 0.1 from falling into the bin below. */
const SLACK = 1e-9;

/** About `wanted` bins of one round width, the same for every series. The empty ones are kept. */
export function intoBins(
  series: readonly { name?: string; values: Counted }[],
  wanted?: number,
): Pick<ChartOutput, 'series' | 'binWidth'> {
  const all = series.flatMap(({ values }) => values.map(([value]) => value));
  const [low = 0, high = low] = extent(all);
  const isWhole = all.every(Number.isInteger);
  const usual = Math.min(MOST_BINS, Math.max(FEWEST_BINS, Math.sqrt(all.length)));
  const fitsOneEach = isWhole && wanted === undefined && high - low < MOST_BINS;
  const step = high === low || fitsOneEach ? 1 : tickStep(low, high, wanted ?? usual);
  // Far from zero, bins narrower than this could not be told apart.
  const binWidth = Math.max(
    isWhole ? 1 : 0,
    step,
    10 ** Math.ceil(Math.log10(Math.max(-low, high)) - 12),
  );
  const binOf = (value: number): number => Math.floor(value / binWidth + SLACK);
  const [first, length] = [binOf(low), all.length && binOf(high) - binOf(low) + 1];
  return {
    binWidth,
    series: series.map(({ name, values }) => {
      const counts = Array<number>(length).fill(0);
      for (const [value, times] of values) counts[binOf(value) - first] += times;
      const startOf = (bin: number): number => Number(((first + bin) * binWidth).toPrecision(15));
      return { name, points: counts.map((amount, bin) => [startOf(bin), amount]) };
    }),
  };
}
