import { finish } from '../../trace.ts';
import { measureBoard, RULES, type Distortion } from './distortion.ts';

export type Measure = keyof Distortion;

export interface SurveySetup {
  readonly boards: number;
  readonly tiles: number;
  readonly seed: number;
}

/** Counts in bins of equal width on a scale of powers, with the exact extremes beside them. */
export interface Tally {
  readonly bins: number[];
  least: number;
  most: number;
}

export interface Survey {
  readonly boards: number;
  /** One entry for each of `RULES`. */
  readonly tallies: readonly Readonly<Record<Measure, Tally>>[];
}

export const MEASURES: readonly Measure[] = ['ratio', 'smallest', 'stretch'];

/** The span of each measure's bins. A value outside it counts in the nearest one. */
export const SPANS: Readonly<Record<Measure, readonly [number, number]>> = {
  ratio: [1, 625],
  smallest: [0.1, 100],
  stretch: [1, 32],
};

export const BINS = 240;
const BOARDS_A_REPORT = 50;

/** From 0 to 1 along a measure's span. */
export function positionOf(measure: Measure, value: number): number {
  const [low, high] = SPANS[measure];
  return Math.max(0, Math.min(1, Math.log(value / low) / Math.log(high / low)));
}

/** Few enough to draw on a phone, and a multiple of four, so that a ratio of 5 is an edge. */
export const BARS = 80;

export function barsOf({ bins }: Tally): number[] {
  const bars = Array<number>(BARS).fill(0);
  bins.forEach((boards, bin) => (bars[Math.floor((bin * BARS) / BINS)] += boards));
  return bars;
}

/** The median, to the width of a bin. */
export function typical(measure: Measure, { bins }: Tally): number {
  const [low, high] = SPANS[measure];
  let left = bins.reduce((sum, boards) => sum + boards, 0) / 2;
  const middle = bins.findIndex((boards) => (left -= boards) <= 0);
  return low * (high / low) ** ((middle + 0.5) / BINS);
}

/** Cuts the same seeds by every rule. Each report holds the running tallies, not a copy. */
export function* survey({ boards, tiles, seed }: SurveySetup): Generator<Survey, Survey, void> {
  const empty = (): Tally => ({ bins: Array<number>(BINS).fill(0), least: Infinity, most: 0 });
  const tallies = RULES.map(() => ({ ratio: empty(), smallest: empty(), stretch: empty() }));
  for (let board = 1; board <= boards; board++) {
    RULES.forEach((rule, index) => {
      const measured = measureBoard(rule, tiles, seed + board);
      for (const measure of MEASURES) {
        const [tally, value] = [tallies[index][measure], measured[measure]];
        tally.bins[Math.min(BINS - 1, Math.floor(positionOf(measure, value) * BINS))]++;
        tally.least = Math.min(tally.least, value);
        tally.most = Math.max(tally.most, value);
      }
    });
    if (board % BOARDS_A_REPORT === 0) yield { boards: board, tallies };
  }
  return { boards, tallies };
}

export const runSurvey = (plan: SurveySetup): Survey => finish(survey(plan));
