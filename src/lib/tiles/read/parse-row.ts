import { InputError } from '../../input-error.ts';
import { ascending } from '../algorithms/inversions.ts';
import { MOST_STRIPS } from '../examples/rows.ts';
import { parseWholeNumbers } from './parse-whole-numbers.ts';

/** `3 1 2`, `3, 1, 2` or `[2, 0, 1]`. The numbers count from 0 if one of them is 0. */
export function parseRow(text: string): number[] {
  const typed = parseWholeNumbers(
    text,
    MOST_STRIPS,
    `This figure has room for at most ${MOST_STRIPS} strips.`,
  );
  if (typed.length < 2)
    throw new InputError('Give at least two strips, with a space between them, such as 2 1.');
  const twice = typed.find((strip, place) => typed.indexOf(strip) < place);
  if (twice !== undefined) throw new InputError(`Strip ${twice} is there twice.`);
  const first = typed.includes(0) ? 0 : 1;
  const gap = ascending(typed).findIndex((strip, place) => strip !== place + first);
  if (gap >= 0)
    throw new InputError(
      `Strip ${gap + first} is missing. Number these ${typed.length} strips from ${first} to ${typed.length - 1 + first}.`,
    );
  return typed.map((strip) => strip + 1 - first);
}
