import type { WrongStep } from '../../exercise/types.ts';
import { blame, lineBefore, type Blame } from '../../program-trace/follow/blame.ts';
import { numbersOf } from '../../program-trace/follow/heap.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { count } from '../../words.ts';
import { showLayers } from '../algorithms/steps.ts';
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

/** The step that took a sorted layer out of order, for good. */
function blameOrder({ survey, answer }: FollowedRun<LayerPart>): WrongStep | undefined {
  const { reader, changes } = survey;
  const end = reader.at(reader.length - 1);
  const isSorted = (layer: Sequence): boolean =>
    layer.every((pattern, at) => !(pattern < layer[at - 1]));
  for (const id of answer.returned === undefined || reader.cutShort
    ? []
    : answer.idsAt(end).slice(1)) {
    const step = changes[id][changes[id].length - 1];
    const [before, after] = [reader.at(step - 1), end].map((state) => numbersOf([id], state));
    if (!before || before.length !== after?.length || !isSorted(before) || isSorted(after))
      continue;
    const reason = `This line turns the layer ${showLayers([before])} into ${showLayers([after])}, which is not sorted from small to large.`;
    return { step: lineBefore(reader, step), reason };
  }
  return undefined;
}

/** With `sorted`, each layer must also have its smallest number first. */
export function layersWentWrong(
  stack: Stack,
  { expected, sorted }: { expected: readonly Sequence[]; sorted: boolean },
  reader: TraceReader,
  source?: string,
): WrongStep | undefined {
  const world = layeringWorld({
    sequences: [stack.sequence],
    patterns: tableOf(stack.deck).length,
  });
  const run = new FollowedRun(reader, world, source);
  return blamePattern(stack, expected, run) ?? (sorted ? blameOrder(run) : undefined);
}
