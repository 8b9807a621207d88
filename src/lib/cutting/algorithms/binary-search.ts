import type { Steps } from '../../trace.ts';

/** The game could still be won after cut `low`, and could not after cut `high`. */
export interface Bounds {
  readonly low: number;
  readonly high: number;
}

export interface Answer {
  readonly cut: number;
  /** True if the game could still be won after that cut. */
  readonly yes: boolean;
}

export interface SearchStep extends Bounds {
  readonly label: 'begin' | 'ask' | 'yes' | 'no' | 'done';
  readonly answers: readonly Answer[];
  /** The cut that is being asked about, or just was. */
  readonly middle?: number;
}

/** How many cuts could still be the fatal one. */
export const suspectsIn = ({ low, high }: Bounds): number => high - low;

export const middleOf = ({ low, high }: Bounds): number => Math.floor((low + high) / 2);

export const narrowed = ({ low, high }: Bounds, { cut, yes }: Answer): Bounds =>
  yes ? { low: cut, high } : { low, high: cut };

export const boundsAfter = (start: Bounds, answers: readonly Answer[]): Bounds =>
  answers.reduce(narrowed, start);

export const wholeGame = (count: number): Bounds => ({ low: 0, high: count });

/** The suspects that unlucky answers leave, from this many down to 1. */
export function halvings(suspects: number): number[] {
  return suspects > 1 ? [suspects, ...halvings(Math.ceil(suspects / 2))] : [suspects];
}

/** The fewest questions that are always enough: log₂, rounded up. */
export const questionsNeeded = (suspects: number): number => halvings(suspects).length - 1;

/** Finds the first of the cuts 1 to `count` after which the answer is no. */
export function* binarySearch(
  count: number,
  canWinAfter: (cut: number) => boolean,
): Steps<SearchStep, number> {
  let bounds = wholeGame(count);
  let answers: readonly Answer[] = [];
  yield { label: 'begin', ...bounds, answers };
  while (suspectsIn(bounds) > 1) {
    const middle = middleOf(bounds);
    yield { label: 'ask', ...bounds, answers, middle };
    const answer = { cut: middle, yes: canWinAfter(middle) };
    [bounds, answers] = [narrowed(bounds, answer), [...answers, answer]];
    yield { label: answer.yes ? 'yes' : 'no', ...bounds, answers, middle };
  }
  yield { label: 'done', ...bounds, answers };
  return bounds.high;
}
