import * as v from 'valibot';
import { createRandom, type Random } from '../random.ts';
import { listOf, wholeNumber, type Schema } from '../schema.ts';
import { fromPairs, type Segment } from './segment.ts';
import type { Unit } from './unit.ts';

export type Level = readonly Segment[];

const LAST_START = 20;
const LONGEST = 8;

/** The stretch of the ruler on which every random level lies. */
export const USUAL_RANGE: Segment = { start: 1, end: LAST_START + LONGEST };

export const MAX_DRAWN = 200;
export const MAX_DRAWN_POSITION = 999_999;

/** The game opens on this level, and the lessons follow it until the reader plays another. */
export const FIRST_LEVEL: Level = fromPairs([9, 15], [1, 8], [16, 20], [3, 6], [11, 13], [5, 10]);

/** All three of the losing rules lose this one. */
export const TRAP_LEVEL: Level = fromPairs([2, 7], [12, 14], [9, 14], [1, 9], [5, 11], [8, 13]);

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

export function randomLevel(random: Random, size: number): Segment[] {
  return Array.from({ length: size }, () => {
    const start = random.int(1, LAST_START);
    return { start, end: start + random.int(1, LONGEST) };
  });
}

/** The first random level that passes, and in which no two segments would share a name. */
export function levelWhere(seed: number, size: number, passes: (level: Level) => boolean): Level {
  const random = createRandom(seed);
  for (;;) {
    const level = randomLevel(random, size);
    const names = new Set(level.map(({ start, end }) => `${start} ${end}`));
    if (names.size === size && passes(level)) return level;
  }
}
