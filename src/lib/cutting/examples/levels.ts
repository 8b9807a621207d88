import { createRandom, type Random } from '../../random.ts';
import { LAST_START, LONGEST, type Level } from '../level.ts';
import { fromPairs, type Segment } from '../segment.ts';

/** The game opens on this level, and the lessons follow it until the reader plays another. */
export const FIRST_LEVEL: Level = fromPairs([9, 15], [1, 8], [16, 20], [3, 6], [11, 13], [5, 10]);

/** All three of the losing rules lose this one. */
export const TRAP_LEVEL: Level = fromPairs([2, 7], [12, 14], [9, 14], [1, 9], [5, 11], [8, 13]);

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
