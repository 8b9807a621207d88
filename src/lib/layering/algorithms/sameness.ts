import { tableOf } from '../deck.ts';
import { equalUpToSwaps } from './fast/heights.ts';
import { onTopAccepts } from './on-top.ts';
import { samePicture } from '../picture.ts';
import type { Pair } from '../schemas.ts';

/** The three kinds of "same". Each one that holds implies the next. */
export interface Sameness {
  readonly onTop: boolean;
  readonly swaps: boolean;
  readonly picture: boolean;
}

export function samenessOf({ deck, stacks: [a, b] }: Pair): Sameness {
  const table = tableOf(deck);
  return {
    onTop: onTopAccepts(a, b, table),
    swaps: equalUpToSwaps(a, b, table),
    picture: samePicture(deck, a, b),
  };
}
