import { blame, type Blame } from '../../program-trace/follow/blame.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { count } from '../../words.ts';
import { tableOf } from '../deck.ts';
import type { Stack } from '../schemas.ts';
import { overlap, type Sequence } from '../table.ts';
import { layeringWorld, type LayerPart } from './world.ts';

/** The first pattern that lands, and stays, where `expected` does not have it. */
export function blamePattern(
  { deck }: Stack,
  expected: readonly Sequence[],
  run: FollowedRun<LayerPart>,
): Blame<LayerPart> | undefined {
  const table = tableOf(deck);
  function fault(before: readonly LayerPart[], { level, pattern }: LayerPart): string | undefined {
    if (pattern === undefined) return undefined;
    const isFree = (at: number): boolean =>
      expected[at]?.includes(pattern) &&
      !before.some((part) => part.level === at && part.pattern === pattern);
    if (isFree(level)) return undefined;
    const due = [...expected.keys()].find(isFree);
    if (due === undefined)
      return `This line adds a ${pattern}, but the sequence has no more of that pattern.`;
    const other = before.find(
      (part) =>
        part.level === level && part.pattern !== undefined && overlap(table, pattern, part.pattern),
    );
    if (other)
      return `This line puts pattern ${pattern} in one layer with pattern ${other.pattern}, but they overlap.`;
    const gap = count(Math.abs(level - due), 'layer');
    return level > due
      ? `This line puts pattern ${pattern} too high: it belongs ${gap} lower.`
      : `This line puts pattern ${pattern} too low: it belongs ${gap} higher.`;
  }
  return blame(run, { ordered: false, fault });
}

export function layersWentWrong(
  stack: Stack,
  expected: readonly Sequence[],
  reader: TraceReader,
  source?: string,
): Blame<LayerPart> | undefined {
  const world = layeringWorld({
    sequences: [stack.sequence],
    patterns: tableOf(stack.deck).length,
  });
  return blamePattern(stack, expected, new FollowedRun(reader, world, source));
}
