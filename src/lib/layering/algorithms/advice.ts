import type { Puzzle } from '../examples/levels.ts';
import { samePicture } from '../picture.ts';
import { MAX_STACK } from '../schemas.ts';
import type { Sequence } from '../table.ts';

export interface Advice {
  /** How many of the player's picks can stay. */
  readonly keep: number;
  /** The pattern to put down after those, if one is needed. */
  readonly next: number | undefined;
}

export function advise({ deck, target }: Puzzle, moves: Sequence): Advice {
  for (let keep = moves.length; ; keep--) {
    const kept = moves.slice(0, keep);
    const rest = target.filter((pattern) => !kept.includes(pattern));
    const fits = keep + rest.length <= MAX_STACK;
    if (fits && samePicture(deck, [...kept, ...rest], target)) return { keep, next: rest[0] };
  }
}
