import { formatNumber, list } from '../../words.ts';
import { nameOf, type Segment } from '../segment.ts';

/** A list that stays short, however many items it has. */
export function few(items: readonly (string | number)[], shown = 6): string {
  if (items.length <= shown) return list(items);
  return list([...items.slice(0, shown - 1), `${formatNumber(items.length - shown + 1)} more`]);
}

export const names = (segments: readonly Segment[]): string =>
  few(
    segments.map((segment) => nameOf(segment)),
    4,
  );
