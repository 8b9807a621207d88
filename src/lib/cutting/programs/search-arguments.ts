import { asFunction } from '../../exercise/question.ts';
import { formatNumber } from '../../words.ts';
import type { Loss } from '../examples/lost-games.ts';

/** The arguments of `findFatalCut(count, canStillWin)`. */
export function searchArguments({ count, fatal }: Loss, allowed: number): unknown[] {
  const cuts = formatNumber(count);
  const canStillWin = asFunction({
    name: 'canStillWin',
    answers: 'y'.repeat(fatal) + 'n'.repeat(count + 1 - fatal),
    allowed,
    free: [0, count],
    refusals: {
      unknown: `Your program asks about cut {}, but there is no such cut. Ask about a whole number from 0 to ${cuts}.`,
      questions: `Too many questions: you may ask only ${allowed}, and this game has ${cuts} cuts. Asking about each cut in turn is too slow. Every answer must remove half of the suspects.`,
      repeats:
        'Your program asks about cut {} again and again. Its bounds have stopped moving, so the loop never ends. Is a bound, or the test that ends the loop, off by one?',
    },
  });
  return [count, canStillWin];
}
