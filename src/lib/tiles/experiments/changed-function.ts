import { count } from '../../words.ts';
import { cutShare, wholePicture, type Request } from '../algorithms/share-out.ts';
import { SQUARE } from '../examples/shares.ts';

export const BASE_CASES = ['one', 'two', 'none'] as const;
export const FIRST_SHARES = ['half', 'one', 'all'] as const;
export const SECOND_SHARES = ['rest', 'same'] as const;

/** The three lines of the function that the reader can change. */
export interface Changes {
  readonly base: (typeof BASE_CASES)[number];
  readonly first: (typeof FIRST_SHARES)[number];
  readonly second: (typeof SECOND_SHARES)[number];
}

export const UNCHANGED: Changes = { base: 'one', first: 'half', second: 'rest' };

/** What a call for `n` asks of its two parts. Undefined for the base case. */
export function asksOf(n: number, { base, first, second }: Changes): [number, number] | undefined {
  if (n === { one: 1, two: 2, none: NaN }[base]) return undefined;
  const share = { half: Math.floor(n / 2), one: 1, all: n }[first];
  return [share, second === 'rest' ? n - share : share];
}

/** Undefined if the calls never end. */
export function tilesMade(
  n: number,
  changes: Changes,
  part = wholePicture(SQUARE, n),
): Request[] | undefined {
  const asks = asksOf(n, changes);
  if (!asks) return n === 1 ? [part] : cutShare({ ...part, share: n }, 1);
  // A call that asks for its own n repeats itself, and there is no base case below 1.
  if (asks.some((ask) => ask >= n || ask < 1)) return undefined;
  const [a, b] = cutShare({ ...part, share: asks[0] + asks[1] }, asks[0]).map((each, which) =>
    tilesMade(asks[which], changes, each),
  );
  return a && b && [...a, ...b];
}

export function explainCall(n: number, changes: Changes): string {
  const asks = asksOf(n, changes);
  if (!asks)
    return `The call for ${n} is the base case. It returns ${count(n, 'tile')} with no help.`;
  const [a, b] = asks;
  const made = tilesMade(n, changes)?.length;
  if (asks.includes(n)) {
    return `The call for ${n} asks for ${a} and ${b}. So it calls itself with ${n} again, and again, and never returns.`;
  }
  if (made === undefined) {
    const endless = asks.find((ask) => !tilesMade(ask, changes));
    return `The call for ${n} asks for ${a} and ${b}. The call for ${endless} never returns, so this one waits for ever.`;
  }
  if (made === n)
    return `The call for ${n} asks for ${a} and ${b}. Both are smaller, both work, and ${a} + ${b} = ${n}. So ${n} works.`;
  return a + b === n
    ? `The call for ${n} asks for ${a} and ${b}, but gets a wrong answer. It returns ${count(made, 'tile')}.`
    : `The call for ${n} asks for ${a} and ${b}, which do not add up to ${n}. It returns ${count(made, 'tile')}.`;
}
