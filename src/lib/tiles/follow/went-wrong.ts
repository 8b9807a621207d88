import type { WrongStep } from '../../exercise/types.ts';
import { blame, lineBefore, type Blame } from '../../program-trace/follow/blame.ts';
import { FollowedRun } from '../../program-trace/follow/run.ts';
import type { TraceReader } from '../../program-trace/reader.ts';
import { sameJson } from '../../same-json.ts';
import { afterSwaps, splitsACycle, type Shuffle, type Swap } from '../algorithms/cycles.ts';
import { sizeText } from '../narrate/names.ts';
import { asSwaps } from '../read/read-answers.ts';
import { inReadingOrder, longerSide, otherSide, type Rect } from '../rect.ts';
import { rectsWorld, swapsWorld } from './world.ts';

/** The first swap that does not split a cycle. No shortest answer has one. */
export function blameSwap(shows: Shuffle, run: FollowedRun<Swap>): Blame<Swap> | undefined {
  function fault(before: readonly Swap[], swap: Swap): string | undefined {
    const [a, b] = swap;
    if (!asSwaps([swap], shows.length))
      return `This line swaps ${a} and ${b}, but the places go from 0 to ${shows.length - 1}.`;
    if (a === b) return `This line swaps place ${a} with itself, which wastes a swap.`;
    return splitsACycle(afterSwaps(shows, before), swap)
      ? undefined
      : `This line swaps places ${a} and ${b}, which wastes a swap: by now they are in different cycles.`;
  }
  return blame(run, { ordered: true, fault });
}

export function swapsWentWrong(
  shows: Shuffle,
  reader: TraceReader,
  source?: string,
): Blame<Swap> | undefined {
  return blameSwap(shows, new FollowedRun(reader, swapsWorld(shows), source));
}

/** Where the first part's wrong size was worked out, if one variable clearly holds it. */
function blameSize(tile: Rect, due: Rect, run: FollowedRun<Rect>): WrongStep | undefined {
  const { reader, variables } = run.survey;
  const side = longerSide(tile);
  const { parts, readings } = run.sceneAt(reader.at(reader.length - 1));
  const [first] = inReadingOrder(parts);
  if (parts.length !== 2 || first[otherSide(side)] !== due[otherSide(side)]) return undefined;
  const size = first[side];
  const holders = readings.filter(({ marks }) => marks[0]?.sort === side && marks[0].id === size);
  // If the right size was worked out as well, the mistake is in what became of it.
  const wasKnown = readings.some(
    ({ meaning, numbers }) => meaning.as !== 'hidden' && numbers.includes(due[side]),
  );
  const step = variables.find(({ numbers }) => numbers === holders[0]?.numbers)?.steps.at(-1);
  if (wasKnown || holders.length !== 1 || step === undefined) return undefined;
  return {
    step: lineBefore(reader, step),
    reason: `This line sets ${holders[0].name} to ${size}, but the first part needs a ${side} of ${due[side]}.`,
  };
}

export function partsWentWrong(
  tile: Rect,
  expected: readonly Rect[],
  reader: TraceReader,
  source?: string,
): WrongStep | undefined {
  if (reader.returned === undefined || reader.cutShort) return undefined;
  const run = new FollowedRun(reader, rectsWorld(tile), source);
  const fault = (_: readonly Rect[], part: Rect): string | undefined =>
    expected.some((due) => sameJson(due, part))
      ? undefined
      : `This line makes a part of ${sizeText(part)} at (${part.x}, ${part.y}), which is not one of the two right parts.`;
  return blameSize(tile, expected[0], run) ?? blame(run, { ordered: false, fault });
}
