import { Bench } from 'tinybench';
import { formatNumber } from '../src/lib/words.ts';
import type { Row } from './suite.ts';

/** The median time of one call, after a warm-up. */
export function milliseconds(work: () => unknown): number {
  const bench = new Bench({
    time: 400,
    iterations: 3,
    warmupTime: 100,
    warmupIterations: 1,
    throws: true,
  });
  const [{ result }] = bench.add('work', () => void work(), { async: false }).runSync();
  if (result.state !== 'completed') throw new Error(`The benchmark ended as ${result.state}.`);
  return result.latency.p50;
}

export const showTime = (time: number): string => `${formatNumber(time, time < 1 ? 3 : 1)} ms`;

export interface Growth {
  readonly measure: string;
  readonly complexity: string;
  readonly size: number;
  /** How many times as long the complexity says that ten times the size takes. */
  readonly expected: number;
  /** Builds an input of this size, and returns the call to time. */
  prepare(size: number): () => unknown;
}

// Larger inputs fall out of the processor's caches, which no complexity accounts for.
const ALLOWANCE = 2.5;

export function growth({ measure, complexity, size, expected, prepare }: Growth): Row {
  const usual = milliseconds(prepare(size));
  const large = milliseconds(prepare(size * 10));
  return {
    measure: `${measure}, ${formatNumber(size * 10)}`,
    result: `${showTime(large)} (${formatNumber(large / usual, 1)}×)`,
    baseline: `${showTime(usual)} at ${formatNumber(size)}`,
    target: {
      text: `${complexity}: about ${formatNumber(expected)}×`,
      met: large / usual <= expected * ALLOWANCE,
    },
  };
}
