import { blame, type Blame } from '../../program-trace/follow/blame.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { count } from '../../words.ts';
import { cutsNeeded } from '../algorithms/fewest-cuts.ts';
import type { Level } from '../level.ts';
import { uncut } from '../segment.ts';
import { cuttingWorld, type CutPart } from './world.ts';

/** The cut after which the fewest cuts are out of reach. */
export function blameCut(level: Level, run: FollowedRun<CutPart>): Blame<CutPart> | undefined {
  const needed = cutsNeeded(level);
  function fault(before: readonly CutPart[], cut: CutPart): string | undefined {
    if (typeof cut !== 'number')
      return 'This line adds a segment to your answer, which must hold only numbers.';
    if (!Number.isInteger(cut))
      return `This line adds a cut at ${cut}, which is not a whole number.`;
    const waiting = uncut(level, before as number[]);
    const left = uncut(waiting, [cut]);
    const total = before.length + 1 + cutsNeeded(left);
    if (total <= needed) return undefined;
    return left.length === waiting.length
      ? `This line adds a cut at ${cut}, which hits no segment that still needs one.`
      : `This line adds a cut at ${cut}, and with it you need at least ${count(total, 'cut')}, where ${needed} would do.`;
  }
  return blame(run, { ordered: false, fault });
}

export function cutsWentWrong(
  level: Level,
  reader: TraceReader,
  source?: string,
): Blame<CutPart> | undefined {
  return blameCut(level, new FollowedRun(reader, cuttingWorld(level), source));
}
