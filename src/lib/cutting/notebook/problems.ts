import { right, wrong } from '../../exercise/types.ts';
import { without, type Problem } from '../../notebook/course/problem.ts';
import { count } from '../../words.ts';
import { cutsNeeded, fewestCuts } from '../algorithms/fewest-cuts.ts';
import { randomLevel } from '../examples/levels.ts';
import { judgeCuts } from '../exercises/shared/cuts-program.ts';
import { MAX_DRAWN, type Level } from '../level.ts';
import { nameOf, touch } from '../segment.ts';
import { levelDrawing } from './drawings.ts';
import { indexesIn, partOf } from './parameters.ts';

/** A cut farther out than this would squeeze the segments out of sight. */
const FARTHEST_DRAWN_CUT = 100;

function* smallerLevels(level: Level): Generator<Level, void, void> {
  if (level.length > 1) yield* level.map((_, gone) => without(level, gone));
  const ends = [...new Set(level.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const moved = (to: (at: number) => number): Level =>
    level.map(({ start, end }) => ({ start: to(start), end: to(end) }));
  if (ends[ends.length - 1] > ends.length) yield moved((at) => ends.indexOf(at) + 1);
  for (const [index, end] of ends.entries()) {
    const gap = end - (ends[index - 1] ?? 0) - 1;
    for (const by of new Set([gap, Math.min(1, gap)])) {
      if (by > 0) yield moved((at) => (at >= end ? at - by : at));
    }
  }
}

export const onLevels = {
  takes: ['segments'],
  generate: randomLevel,
  args: (level) => [level],
  shrink: smallerLevels,
} satisfies Partial<Problem<Level>>;

const cuts: Problem<Level> = {
  ...onLevels,
  returns: 'as few cuts as will hit every segment',
  judge: (level, answer) => judgeCuts(level, partOf(answer, 'cuts')),
  modelAnswer: (level) => fewestCuts(level).cuts,
  draw(level, answer) {
    const given = partOf(answer, 'cuts');
    const isNear = (cut: number): boolean =>
      Number.isInteger(cut) && Math.abs(cut) <= FARTHEST_DRAWN_CUT;
    const cuts = Array.isArray(given) ? given.filter(isNear).slice(0, MAX_DRAWN) : undefined;
    return levelDrawing.of({ segments: [...level], cuts });
  },
};

const witness: Problem<Level> = {
  ...onLevels,
  returns: 'as many segments as possible that do not touch, or their indexes',
  judge(level, answer) {
    const chosen = indexesIn(level, partOf(answer, 'witness'))?.map((index) => level[index]);
    if (!chosen)
      return wrong('shape', 'Return a list of the level’s segments, or of their indexes.');
    for (const [at, segment] of chosen.entries()) {
      const other = chosen.slice(0, at).find((earlier) => touch(earlier, segment));
      if (other) return wrong('touch', `${nameOf(other)} and ${nameOf(segment)} touch.`);
    }
    return chosen.length < cutsNeeded(level)
      ? wrong(
          'too-few',
          `That is ${count(chosen.length, 'segment')}, where there is room for ${cutsNeeded(level)}.`,
        )
      : right('No two touch, and no larger set exists.');
  },
  modelAnswer: (level) => fewestCuts(level).witness.map((index) => level[index]),
  draw: (level, answer) =>
    levelDrawing.of({
      segments: [...level],
      witness: [...new Set(indexesIn(level, partOf(answer, 'witness')))],
    }),
};

export const problems = { 'fewest-cuts': cuts, witness };
