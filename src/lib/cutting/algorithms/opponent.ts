import * as v from 'valibot';
import { listOf, wholeNumber, type Schema } from '../../schema.ts';
import { FEWEST_CUTS, MOST_CUTS } from '../examples/lost-games.ts';
import { narrowed, wholeGame, type Answer, type Bounds } from './binary-search.ts';

/** A match against someone who has not chosen the fatal cut. */
export interface Match {
  readonly count: number;
  readonly allowed: number;
  readonly asked: readonly number[];
}

export const MOST_QUESTIONS = 12;

/** The answer that keeps the larger group of suspects. */
export const unkindAnswer = ({ low, high }: Bounds, cut: number): Answer => ({
  cut,
  // On a tie either will do, and this gives some of each.
  yes: high - cut === cut - low ? cut % 3 !== 0 : high - cut > cut - low,
});

/** Undefined if the answer to one of the questions was already known. */
export function opponentAnswers({ count, asked }: Match): Answer[] | undefined {
  const answers: Answer[] = [];
  let bounds = wholeGame(count);
  for (const cut of asked) {
    if (cut <= bounds.low || cut >= bounds.high) return undefined;
    const answer = unkindAnswer(bounds, cut);
    answers.push(answer);
    bounds = narrowed(bounds, answer);
  }
  return answers;
}

export const matchSchema: Schema<Match> = v.pipe(
  v.object({
    count: wholeNumber(FEWEST_CUTS, MOST_CUTS),
    allowed: wholeNumber(1, MOST_QUESTIONS),
    asked: listOf(wholeNumber(1, MOST_CUTS), MOST_QUESTIONS),
  }),
  v.check((match) => match.asked.length <= match.allowed && opponentAnswers(match) !== undefined),
);
