import type { Attempt, Try } from '../progress/record.ts';
import { withTry } from './replay.ts';
import type { Verdict } from './types.ts';

/** Keeps the text of the latest program and of the latest that passed; of the rest, the mistake. */
export function withProgram(
  attempt: Attempt,
  source: string,
  verdict: Verdict,
): Pick<Attempt, 'tries' | 'score' | 'finished'> {
  const earlier = attempt.tries
    .filter(({ mistake }) => mistake || !verdict.right)
    .map((each): Try => (each.mistake ? { ...each, move: null } : each));
  const tries = withTry({ ...attempt, tries: earlier }, source, verdict);
  const finished = tries.some(({ mistake }) => !mistake);
  return { tries, finished, score: Number(finished) };
}
