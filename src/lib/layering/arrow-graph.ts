import * as v from 'valibot';
import { listOf, type Schema } from '../schema.ts';
import { FULL } from './deck.ts';
import { patternSchema } from './schemas.ts';

/** `[a, b]` puts `a` before `b`. */
export type Arrow = readonly [from: number, to: number];

/** Some patterns, each once, and what must come before what. A drawing has them round a ring. */
export interface ArrowGraph {
  readonly patterns: readonly number[];
  readonly arrows: readonly Arrow[];
}

export const MAX_ARROWS = 30;

export const showArrow = ([from, to]: Arrow): string => `${from} → ${to}`;

/** "1 → 3 → 7 → 1". */
export const showCycle = (cycle: readonly number[]): string => [...cycle, cycle[0]].join(' → ');

export const hasArrow = (arrows: readonly Arrow[], from: number, to: number): boolean =>
  arrows.some((arrow) => arrow[0] === from && arrow[1] === to);

export const arrowsAlong = (path: readonly number[]): Arrow[] =>
  path.slice(1).map((to, at) => [path[at], to]);

export const arrowsRound = (cycle: readonly number[]): Arrow[] =>
  arrowsAlong([...cycle, ...cycle.slice(0, 1)]);

/** The patterns that are not down yet, and point at this one. */
export const waitsFor = (
  { arrows }: ArrowGraph,
  placed: readonly number[],
  pattern: number,
): number[] =>
  arrows.filter(([from, to]) => to === pattern && !placed.includes(from)).map(([from]) => from);

export const freePatterns = (graph: ArrowGraph, placed: readonly number[]): number[] =>
  graph.patterns.filter(
    (pattern) => !placed.includes(pattern) && waitsFor(graph, placed, pattern).length === 0,
  );

export function withArrowToggled(graph: ArrowGraph, from: number, to: number): ArrowGraph {
  const others = graph.arrows.filter((arrow) => !hasArrow([arrow], from, to));
  const arrows: Arrow[] = others.length < graph.arrows.length ? others : [...others, [from, to]];
  return { ...graph, arrows };
}

const isArrow = (value: unknown): boolean =>
  Array.isArray(value) && v.is(listOf(patternSchema, 2), value) && new Set(value).size === 2;

export const arrowGraphSchema: Schema<ArrowGraph> = v.pipe(
  v.object({
    patterns: listOf(patternSchema, FULL),
    arrows: listOf(v.custom<Arrow>(isArrow), MAX_ARROWS),
  }),
  v.check(
    ({ patterns, arrows }) =>
      patterns.length > 0 &&
      new Set([...patterns, ...arrows.flat()]).size === patterns.length &&
      arrows.flat().every((pattern) => patterns.includes(pattern)) &&
      new Set(arrows.map(String)).size === arrows.length,
  ),
);
