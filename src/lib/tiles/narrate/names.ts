import { formatNumber } from '../../words.ts';
import type { Size } from '../rect.ts';

/** A, B, … Z, AA, AB, … in reading order. A piece has the letter of the tile it belongs in. */
export function letter(place: number): string {
  const last = String.fromCharCode(65 + (place % 26));
  return place < 26 ? last : letter(Math.floor(place / 26) - 1) + last;
}

export const sizeText = ({ width, height }: Size): string => `${width}\u00a0×\u00a0${height}`;

/** 2.5 → "2.5", 5 → "5", 123.4 → "123". */
export function ratioText(ratio: number): string {
  return formatNumber(ratio, ratio < 100 ? 1 : 0).replace(/\.0$/, '');
}

/** "A → C → B → A". */
export function cycleText(cycle: readonly number[]): string {
  return [...cycle, cycle[0]].map(letter).join(' → ');
}
