import { batchOf } from './batch.ts';
import type { Dungeon } from '../dungeon.ts';
import { barWidthFor, exactBars, toBars, type ExactBars } from './histogram.ts';
import { prepare } from '../prepared-dungeon.ts';
import { sampleWalks, type Tally, type WalkSummary } from '../algorithms/walk-many.ts';

export interface ManyWalksOptions {
  readonly dungeon: Dungeon;
  readonly randomStart: boolean;
  readonly runs: number;
  readonly seed: number;
}

/** A batch of walks, part of the way through. */
export interface WalksSoFar extends WalkSummary {
  readonly runs: number;
  readonly bars: readonly number[];
  /** For each room, the share of the walks from it that won. Null if none started there. */
  readonly byStart: readonly (number | null)[];
}

export interface ManyWalksReport {
  readonly exact: ExactBars | string;
  readonly barWidth: number;
  /** The newest is last. The others are spaced so that each adds about a third more walks. */
  readonly frames: readonly WalksSoFar[];
}

const GROWTH = 1.3;

export function* runManyWalks(
  options: ManyWalksOptions,
): Generator<ManyWalksReport, ManyWalksReport, void> {
  const batch = batchOf(prepare(options.dungeon), options.randomStart);
  const exact = exactBars(batch);
  const barWidth = typeof exact === 'string' ? barWidthFor(batch.budget) : exact.barWidth;
  const frameOf = ({ winsAt, winsByStart, runsByStart, ...summary }: Tally): WalksSoFar => ({
    ...summary,
    bars: toBars(winsAt, barWidth, summary.runs),
    byStart: batch.rules.names.map((_, room) => {
      const start = batch.startRooms.indexOf(room);
      return runsByStart[start] ? winsByStart[start] / runsByStart[start] : null;
    }),
  });

  const kept: WalksSoFar[] = [];
  let report: ManyWalksReport = { exact, barWidth, frames: [] };
  for (const tally of sampleWalks(batch, options.seed, options.runs)) {
    const frame = frameOf(tally);
    report = { exact, barWidth, frames: [...kept, frame] };
    if (frame.runs >= (kept.at(-1)?.runs ?? 0) * GROWTH) kept.push(frame);
    yield report;
  }
  return report;
}
