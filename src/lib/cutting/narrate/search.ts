import { count, formatNumber } from '../../words.ts';
import {
  boundsAfter,
  suspectsIn,
  wholeGame,
  type Answer,
  type Bounds,
  type SearchStep,
} from '../algorithms/binary-search.ts';
import type { Match } from '../algorithms/opponent.ts';

/** "cut 7", "cuts 7 and 8" or "cuts 7 to 12". */
export function cutsIn({ low, high }: Bounds): string {
  const [first, last] = [formatNumber(low + 1), formatNumber(high)];
  if (high - low === 1) return `cut ${last}`;
  return high - low === 2 ? `cuts ${first} and ${last}` : `cuts ${first} to ${last}`;
}

export const sayAnswer = ({ cut, yes }: Answer): string =>
  yes
    ? `Yes: after cut ${formatNumber(cut)} it could still be won.`
    : `No: after cut ${formatNumber(cut)} it was already lost.`;

export function narrateSearch(step: SearchStep): string {
  const [low, high, middle] = [step.low, step.high, step.middle ?? 0].map((n) => formatNumber(n));
  const suspects = count(suspectsIn(step), 'suspect');
  switch (step.label) {
    case 'begin':
      return `Before any cut the game could be won, and after cut ${high} it was lost. So low is 0 and high is ${high}.`;
    case 'ask':
      return `Question ${step.answers.length + 1}. The middle of ${low} and ${high} is ${middle}. Could the game still be won after that cut?`;
    case 'yes':
      return `Yes. So the fatal cut came after cut ${middle}, and low moves up to it. That leaves ${suspects}.`;
    case 'no':
      return `No. So the fatal cut is cut ${middle} or an earlier one, and high moves down to it. That leaves ${suspects}.`;
    case 'done':
      return `A yes at ${low} and a no at ${high}, side by side. Cut ${high} is the fatal cut, found in ${count(step.answers.length, 'question')}.`;
  }
}

export function narrateMatch(match: Match, answers: readonly Answer[]): string {
  const bounds = boundsAfter(wholeGame(match.count), answers);
  const [suspects, left] = [suspectsIn(bounds), match.allowed - answers.length];
  const latest = answers.at(-1);
  if (!latest) {
    return `${count(suspects, 'suspect')} and ${count(left, 'question')}. Your opponent is waiting.`;
  }
  if (suspects === 1) {
    return `You win. After ${count(answers.length, 'question')}, only ${cutsIn(bounds)} fits every answer.`;
  }
  return left === 0
    ? `Out of questions, and ${cutsIn(bounds)} still fit every answer. If you name one, your opponent names another.`
    : `${sayAnswer(latest)} Your opponent keeps ${count(suspects, 'suspect')}, and you have ${count(left, 'question')}.`;
}
