import { clockTime, deadlineOf } from '../deadline.ts';
import type { Assignment, Deadline, Rules } from '../model.ts';

/** The fields of the page that sets homework, as they are typed. An empty number is null. */
export interface RulesForm {
  due: string;
  time: string;
  zone: string;
  late: 'noted' | 'once' | 'daily' | 'nothing';
  percent: number | null;
  firstAttempt: boolean;
  seenAnswersCount: boolean;
  arrangedCounts: boolean;
  points: Record<string, number | null>;
}

export type Terms = Deadline & Rules & Pick<Assignment, 'points'>;

const USUAL_TIME = '23:59';
const USUAL_PERCENT = 10;

function lateChoice({ late }: Rules): RulesForm['late'] {
  if (!late) return 'noted';
  if (late.percent === 100) return 'nothing';
  return late.daily ? 'daily' : 'once';
}

/** A date that was set with no time keeps having none. */
export function formOf(terms: Terms, ownZone: string): RulesForm {
  const { due, dueTime, late } = terms;
  const untimed = due ? '' : USUAL_TIME;
  return {
    due,
    time: dueTime ? clockTime(dueTime.at, dueTime.zone).slice(11, 16) : untimed,
    zone: dueTime?.zone ?? ownZone,
    late: lateChoice(terms),
    percent: late && late.percent < 100 ? late.percent : USUAL_PERCENT,
    firstAttempt: terms.firstAttempt ?? false,
    seenAnswersCount: !terms.noSeenAnswers,
    arrangedCounts: !terms.noArranged,
    points: { ...terms.points },
  };
}

function lateRule({ due, late, percent }: RulesForm): Rules['late'] {
  if (!due || late === 'noted') return undefined;
  if (late === 'nothing' || percent === 100) return { percent: 100 };
  return percent ? { percent, ...(late === 'daily' && { daily: true }) } : undefined;
}

/** Leaves out whatever is as usual or cannot matter, so that such a link is version 1. */
export function termsOf(form: RulesForm, items: readonly { id: string; kind: string }[]): Terms {
  const points = items.map(({ id }) => [id, form.points[id] ?? 1] as const);
  const late = lateRule(form);
  const hasCode = items.some(({ kind }) => kind === 'code');
  return {
    ...deadlineOf(form.due, form.time, form.zone),
    ...(points.some(([, each]) => each !== 1) && { points: Object.fromEntries(points) }),
    ...(late && { late }),
    ...(form.firstAttempt && { firstAttempt: true }),
    ...(!form.seenAnswersCount && { noSeenAnswers: true }),
    ...(hasCode && !form.arrangedCounts && { noArranged: true }),
  };
}
