import { hidesMethod } from '../outline.ts';
import { percent } from '../words.ts';
import type { Candidate } from './choose.ts';
import { DAY, HOUR } from './standing.ts';

const relative = new Intl.RelativeTimeFormat('en');
const UNITS = [
  ['month', 30 * DAY, 2],
  ['week', 7 * DAY, 2],
  ['day', DAY, 1],
  ['hour', HOUR, 1],
] as const;

function ago(at: number, now: number): string {
  const unit = UNITS.find(([, length, least]) => now - at >= length * least);
  return unit ? relative.format(-Math.floor((now - at) / unit[1]), unit[0]) : 'a short time ago';
}

/** Why it was picked. `mistakes` are the exercise's own words for them. */
export function reasonFor(
  { exercise: { lesson }, standing }: Candidate,
  mistakes: Readonly<Record<string, string>>,
  now: number,
): string {
  if (standing.kind === 'untried') {
    return hidesMethod(lesson.path)
      ? 'This is a new setting for an idea that you have studied.'
      : `You have worked on “${lesson.title}”, but not on this yet.`;
  }
  const when = ago(standing.at, now);
  if (standing.kind === 'unfinished') return `You began this ${when}, and did not finish it.`;
  if (standing.kind === 'right') {
    return standing.dueAt <= now
      ? `You last got this right ${when}. Can you still do it?`
      : `You got this right ${when}. It is not due yet, so this is extra practice.`;
  }
  const { score, sawAnswer, mistake = '', lastRightAt } = standing;
  const isNamed = Object.hasOwn(mistakes, mistake) && !hidesMethod(lesson.path);
  return [
    sawAnswer ? `You needed the answer ${when}.` : `You scored ${percent(score)} on this ${when}.`,
    isNamed && `Your most common mistake: “${mistakes[mistake]}”.`,
    lastRightAt !== undefined && `You last got it right ${ago(lastRightAt, now)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
