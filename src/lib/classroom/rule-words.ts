import { formatNumber, percent } from '../words.ts';
import { linesEndCredit } from './counted.ts';
import { clockTime, dayInWords, knownZone } from './deadline.ts';
import type { Assignment, Deadline, Rules } from './model.ts';
import { shareLost, type Total } from './total.ts';

/** Up to two decimals: 3, 2.5, 0.67. */
export function formatPoints(points: number): string {
  const rounded = Number(points.toFixed(2));
  return formatNumber(rounded, String(rounded).split('.')[1]?.length ?? 0);
}

export const countPoints = (points: number): string =>
  `${formatPoints(points)} ${points === 1 ? 'point' : 'points'}`;

/** “2 of 3 points”. */
export const pointsOutOf = ({ points, outOf }: Pick<Total, 'points' | 'outOf'>): string =>
  `${formatPoints(points)} of ${countPoints(outOf)}`;

/** “70%”, or “7 of 10 points (70%)” where the teacher has set points. */
export const describeScore = ({ points }: Pick<Assignment, 'points'>, total: Total): string =>
  points ? `${pointsOutOf(total)} (${percent(total.share)})` : percent(total.share);

/** “31 Jan 2027 at 16:05”, on the clocks of that zone. */
export function timeInWords(at: number, zone: string, style: 'full' | 'medium' = 'medium'): string {
  const [day, time] = clockTime(at, zone).split(' ');
  return `${dayInWords(day, style)} at ${time.slice(0, 5)}`;
}

/** `America/New_York` → “New York time”. */
export function zoneInWords(zone: string): string {
  const known = knownZone(zone);
  // The sign in a name such as Etc/GMT+5 is the opposite of the usual one.
  if (!/^(?!Etc\/).+\//.test(known)) return known;
  return `${known.slice(known.lastIndexOf('/') + 1).replaceAll('_', ' ')} time`;
}

/** In the reader's zone. `asSet` gives the teacher's own clock too, if that differs. */
export function describeDue(
  { due, dueTime }: Deadline,
  zone: string,
): { text: string; asSet?: string } | undefined {
  if (!dueTime) return due ? { text: `Due ${dayInWords(due, 'full')}` } : undefined;
  const { at, zone: setIn } = dueTime;
  const text = `Due ${timeInWords(at, zone, 'full')}, ${zoneInWords(zone)}`;
  if (clockTime(at, zone) === clockTime(at, setIn)) return { text };
  return { text, asSet: `That is ${timeInWords(at, setIn)}, ${zoneInWords(setIn)}.` };
}

export function describeLateRule({ late }: Rules): string {
  if (!late) return 'Late work is marked as late, and loses nothing.';
  if (late.percent === 100) return 'Late work earns nothing.';
  return late.daily
    ? `Late work loses ${late.percent}% of its score for each day, or part of a day, that it is late.`
    : `Late work loses ${late.percent}% of its score.`;
}

function describeArranged(rules: Rules): string {
  if (!rules.noArranged) return 'You may type a program, or arrange it from given lines.';
  return linesEndCredit(rules)
    ? 'You must type your programs. Opening the lines in “Arrange it” counts as seeing the answer.'
    : 'You must type your programs. One from “Arrange it” earns nothing.';
}

export interface RuleSentence {
  readonly text: string;
  /** False where the teacher chose something other than the default. */
  readonly isUsual: boolean;
}

/** Every rule that can matter, in words for a student. */
export function describeRules(
  rules: Rules & Deadline & Pick<Assignment, 'questions'>,
  hasCode: boolean,
): RuleSentence[] {
  const { firstAttempt, noSeenAnswers, noArranged, late, due, questions = [] } = rules;
  const afterAnswer = hasCode
    ? 'After you press “Show the answer”, that attempt earns no more. A program still can, but your teacher is told.'
    : 'After you press “Show the answer”, that attempt earns no more.';
  const sentences = [
    {
      isUsual: !firstAttempt,
      text: firstAttempt
        ? 'Only your first attempt at each exercise counts. “Another one” is for practice.'
        : 'Your best attempt at each exercise counts. Press “Another one” as often as you like.',
    },
    {
      isUsual: !noSeenAnswers,
      text: noSeenAnswers
        ? 'After you press “Show the answer”, that exercise earns no more, even in a new attempt.'
        : afterAnswer,
    },
    hasCode && { isUsual: !noArranged, text: describeArranged(rules) },
    questions.some(({ kind }) => kind !== 'written') && {
      isUsual: true,
      text: 'Your teacher’s own questions have no “Another one”. You get one attempt at each.',
    },
    questions.some(({ kind }) => kind === 'written') && {
      isUsual: true,
      text: 'Your teacher marks what you write by hand. Until then it adds nothing to your score.',
    },
    { isUsual: true, text: 'Hints cost nothing.' },
    due !== '' && { isUsual: !late, text: describeLateRule(rules) },
  ];
  return sentences.filter((sentence) => sentence !== false);
}

export function describeLoss(rules: Rules, daysLate: number): string {
  const lost = shareLost(rules, daysLate);
  if (lost === 0) return 'The due time has passed. The work is marked as late, and loses nothing.';
  if (lost === 1) return 'The due time has passed, so work that is handed in now earns nothing.';
  return `The due time has passed, so work that is handed in now loses ${percent(lost)} of its score.`;
}

/** What a hand-in made now would come to, if it would be late. */
export function describeLateness(assignment: Assignment, total: Total): string | undefined {
  const { daysLate, penalty, points, outOf } = total;
  if (daysLate === 0) return undefined;
  const loss = describeLoss(assignment, daysLate);
  const full = points + penalty;
  const onTime = assignment.points ? countPoints(full) : percent(full / outOf);
  return penalty > 0 ? `${loss} On time it would have earned ${onTime}.` : loss;
}
