import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import type { Segment } from './segment.ts';
import type { Unit } from './unit.ts';

export type Level = readonly Segment[];

export const LAST_START = 20;
export const LONGEST = 8;

/** The stretch of the ruler on which every random level lies. */
export const USUAL_RANGE: Segment = { start: 1, end: LAST_START + LONGEST };

export const MAX_DRAWN = 200;
export const MAX_DRAWN_POSITION = 999_999;

export const positionSchema: Schema<number> = wholeNumber(-MAX_DRAWN_POSITION, MAX_DRAWN_POSITION);

export function segmentSchema(position: Schema<number>): Schema<Segment> {
  return v.pipe(
    v.object({ start: position, end: position }),
    v.check(({ start, end }) => start <= end),
  );
}

export const levelSchema: Schema<Level> = v.pipe(
  listOf(segmentSchema(positionSchema), MAX_DRAWN),
  v.check((segments) => segments.length > 0),
);

export function whyNotDrawn(segments: Level, unit: Unit = 'number'): string | undefined {
  if (segments.length > MAX_DRAWN) return 'A drawing holds at most 200 segments.';
  if (unit !== 'number') return undefined;
  const isFar = ({ start, end }: Segment): boolean => Math.max(-start, end) > MAX_DRAWN_POSITION;
  return segments.some(isFar) ? 'A drawing holds numbers from -999,999 to 999,999.' : undefined;
}
