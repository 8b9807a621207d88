import * as v from 'valibot';
import { listOf, type Schema } from '../../schema.ts';
import { arrowGraphSchema, hasArrow, type ArrowGraph } from '../arrow-graph.ts';
import { FULL } from '../deck.ts';
import { patternSchema } from '../schemas.ts';
import { placeable } from './take-free.ts';

/** A reader's walk against the arrows, among the patterns that are stuck. */
export interface WalkBack {
  readonly graph: ArrowGraph;
  /** It ends when it comes to a pattern for the second time. */
  readonly trail: readonly number[];
  /** The latest pick, if no arrow allowed it. */
  readonly refused?: number;
}

export const hasRepeated = (trail: readonly number[]): boolean =>
  new Set(trail).size < trail.length;

/** A pick after the end begins a new walk. */
export function stepBack({ graph, trail }: WalkBack, pick: number): WalkBack {
  if (!graph.patterns.includes(pick) || placeable(graph).includes(pick)) return { graph, trail };
  const here = trail.at(-1);
  if (here === undefined || hasRepeated(trail)) return { graph, trail: [pick] };
  return hasArrow(graph.arrows, pick, here)
    ? { graph, trail: [...trail, pick] }
    : { graph, trail, refused: pick };
}

export const walkBackSchema: Schema<WalkBack> = v.pipe(
  v.object({
    graph: arrowGraphSchema,
    trail: listOf(patternSchema, FULL + 1),
    refused: v.optional(patternSchema),
  }),
  v.check(
    ({ graph, trail }) =>
      trail.reduce<WalkBack>(stepBack, { graph, trail: [] }).trail.length === trail.length,
  ),
);
