import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { MAX_DRAWN, positionSchema } from './level.ts';
import type { Segment } from './segment.ts';

export type Prized = Segment & { prize: number };
export type PrizeLevel = readonly Prized[];

/** In a figure, where it must fit on a coin. */
export const LARGEST_PRIZE = 99;

export const prizeLevelSchema: Schema<PrizeLevel> = v.pipe(
  listOf(
    v.object({ start: positionSchema, end: positionSchema, prize: wholeNumber(1, LARGEST_PRIZE) }),
    MAX_DRAWN,
  ),
  v.check((level) => level.length > 0 && level.every(({ start, end }) => start <= end)),
);

export const fromTriples = (...triples: (readonly [number, number, number])[]): Prized[] =>
  triples.map(([start, end, prize]) => ({ start, end, prize }));

export const totalOf = (segments: PrizeLevel): number =>
  segments.reduce((total, { prize }) => total + prize, 0);

/** On a tie, the one listed first. */
export const sortedByEnd = (level: PrizeLevel): Prized[] =>
  [...level].sort((a, b) => a.end - b.end);

/** How many segments end before this one starts. In order of end, they are the first ones. */
export const countBefore = (level: PrizeLevel, { start }: Segment): number =>
  level.filter(({ end }) => end < start).length;

/** For each row of the table, what the kept segments up to there are worth. */
export const totalsDown = (sorted: PrizeLevel, kept: PrizeLevel): number[] =>
  [...Array(sorted.length + 1).keys()].map((row) =>
    totalOf(sorted.slice(0, row).filter((each) => kept.includes(each))),
  );
