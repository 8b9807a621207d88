import type { Swap } from '../algorithms/cycles.ts';
import type { Rect } from '../rect.ts';

const FARTHEST = 1e6;

function isRect(value: unknown): value is Rect {
  const { x, y, width, height } = Object(value) as Record<string, unknown>;
  return [x, y, width, height].every(
    (part) => typeof part === 'number' && Math.abs(part) < FARTHEST,
  );
}

/** What a learner's program returned, if it is a list of rectangles. */
export function asRects(answer: unknown): Rect[] | undefined {
  if (!Array.isArray(answer) || !answer.every(isRect)) return undefined;
  return answer.map(({ x, y, width, height }) => ({ x, y, width, height }));
}

/** What a learner's program returned, if it is a list of pairs of places. */
export function asSwaps(answer: unknown, places: number): Swap[] | undefined {
  const isPlace = (place: number): boolean =>
    Number.isInteger(place) && place >= 0 && place < places;
  const isSwap = (pair: unknown): pair is Swap =>
    Array.isArray(pair) && pair.length === 2 && pair.every(isPlace);
  return Array.isArray(answer) && answer.every(isSwap) ? answer : undefined;
}
