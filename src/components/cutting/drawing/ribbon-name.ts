import { clamp, textWidth, type Layout } from './layout.ts';

export const SMALLEST_LABELLED_ROW = 12.5;
export const LINE_HEIGHT = 14;
const STAR_WIDTH = 17;

/** A ribbon's name goes after it, or else before it, or else on it. */
export function placeName(
  name: string,
  isStarred: boolean,
  { left, right }: { left: number; right: number },
  { width, rowHeight }: Layout,
): { lines: string[]; labelLeft: number; labelWidth: number } {
  const widthOf = (lines: readonly string[]): number =>
    Math.max(...lines.map(textWidth)) + (isStarred ? STAR_WIDTH : 0);
  const placeBeside = (span: number): number | undefined =>
    [right + 6, left - 6 - span].find((at) => at >= 0 && at + span <= width);
  // On a phone, two dates fit beside their ribbon only one above the other.
  const lines =
    placeBeside(widthOf([name])) === undefined && rowHeight >= 2 * LINE_HEIGHT
      ? name.replace(/( to|,) /, '$1\n').split('\n')
      : [name];
  const labelWidth = widthOf(lines);
  const labelLeft =
    placeBeside(labelWidth) ?? clamp((left + right - labelWidth) / 2, 0, width - labelWidth);
  return { lines, labelLeft, labelWidth };
}
