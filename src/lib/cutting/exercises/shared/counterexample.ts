import { right, type Verdict } from '../../../exercise/types.ts';
import { listOf, type Schema } from '../../../schema.ts';
import { list } from '../../../words.ts';
import { cutsNeeded } from '../../algorithms/fewest-cuts.ts';
import { segmentSchema, type Level } from '../../level.ts';
import { nameOf, type Segment } from '../../segment.ts';
import { pointSchema } from './moves.ts';

/** The learner builds round a segment that cannot be moved, so each one's answer is their own. */
export interface Pinned {
  readonly pinned: Segment;
}

export const MAX_BUILT = 9;

export const buildSchema: Schema<Level> = listOf(segmentSchema(pointSchema), MAX_BUILT);

export const wholeLevel = ({ pinned }: Pinned, build: Level): Level => [pinned, ...build];

export const describeBuild = (instance: Pinned, build: Level): string =>
  list(wholeLevel(instance, build).map((segment) => nameOf(segment)));

export function praise(level: Level, used: number, smallest: number): Verdict {
  const size =
    level.length > smallest
      ? `You used ${level.length} segments, and it can be done with ${smallest}.`
      : `No level with fewer than your ${smallest} segments does it.`;
  return right(`Broken! The rule takes ${used} cuts where ${cutsNeeded(level)} would do. ${size}`);
}
