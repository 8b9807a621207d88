import { InputError } from '../../input-error.ts';
import { finish } from '../../trace.ts';
import { formatNumber } from '../../words.ts';
import { batchOf, type Batch, type BatchSetup } from '../experiments/batch.ts';
import { prepareForBatch } from '../check-setup.ts';
import { firstCounter, hashSeed, roll, TICK } from './walk-random.ts';
import type { Dungeon } from '../dungeon.ts';
import { fastestWalker, type Walker } from './fast/walkers.ts';

export const MAX_RUNS = 10_000_000;
const MOST_RUNS_BETWEEN_REPORTS = 2000;

export interface WalkSummary {
  /** A count. */
  solved: number;
  /** Over all runs, won or not. */
  meanMoves: number;
  maxMoves: number;
}

export interface Tally extends WalkSummary {
  runs: number;
  /** How many walks won after exactly this many moves. */
  readonly winsAt: Uint32Array;
  readonly runsByStart: Uint32Array;
  readonly winsByStart: Uint32Array;
}

/** Yields the one tally again and again as it fills, most often at first. */
export function* sampleWalks(
  { rules, startRooms, budget, earlyAnswer }: Batch,
  seed: number,
  runs: number,
): Generator<Tally, Tally, void> {
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS) {
    throw new InputError(
      `The number of walks must be a whole number from 1 to the limit of ${formatNumber(MAX_RUNS)}, not ${runs}.`,
    );
  }
  const hashedSeed = hashSeed(seed);
  const walker: Walker =
    earlyAnswer === undefined
      ? fastestWalker(rules, startRooms, { budget, runs })
      : () => (earlyAnswer ? 0 : ~0);
  const starts = startRooms.length;
  const tally: Tally = {
    runs: 0,
    solved: 0,
    meanMoves: 0,
    maxMoves: 0,
    winsAt: new Uint32Array(budget + 1),
    runsByStart: new Uint32Array(starts),
    winsByStart: new Uint32Array(starts),
  };
  let totalMoves = 0;

  function runUntil(last: number): void {
    for (; tally.runs < last; tally.runs++) {
      const counter = (firstCounter(hashedSeed, tally.runs) + (starts > 1 ? TICK : 0)) | 0;
      const start = roll(counter, starts);
      const result = walker(start, counter);
      const moves = result < 0 ? ~result : result;
      totalMoves += moves;
      tally.maxMoves = Math.max(tally.maxMoves, moves);
      tally.runsByStart[start]++;
      if (result < 0) continue;
      tally.solved++;
      tally.winsAt[moves]++;
      tally.winsByStart[start]++;
    }
    tally.meanMoves = totalMoves / last;
  }

  while (tally.runs < runs) {
    const stride = Math.min(MOST_RUNS_BETWEEN_REPORTS, 10 + Math.floor(tally.runs / 3));
    runUntil(Math.min(runs, tally.runs + stride));
    yield tally;
  }
  return tally;
}

export function walkMany(
  dungeon: Dungeon,
  setup: BatchSetup & { seed: number; runs: number },
): WalkSummary {
  const batch = batchOf(prepareForBatch(dungeon, setup), setup?.randomStart);
  const { solved, meanMoves, maxMoves } = finish(sampleWalks(batch, setup?.seed, setup?.runs));
  return { solved, meanMoves, maxMoves };
}
