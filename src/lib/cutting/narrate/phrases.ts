import { formatNumber, list } from '../../words.ts';
import { nameOf, type Segment } from '../segment.ts';

/** A list that stays short, however many items it has. */
export function few<Item extends string | number>(
  items: readonly Item[],
  shown = 6,
  write: (item: Item) => string = String,
): string {
  if (items.length <= shown) return list(items.map(write));
  return list([
    ...items.slice(0, shown - 1).map(write),
    `${formatNumber(items.length - shown + 1)} more`,
  ]);
}

export const names = (segments: readonly Segment[]): string =>
  few(
    segments.map((segment) => nameOf(segment)),
    4,
  );
