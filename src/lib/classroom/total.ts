import { countedScore, type JudgedAttempt, type Work } from './counted.ts';
import { daysLate, type Moment } from './deadline.ts';
import { pointsFor, type Assignment, type Deadline, type Rules } from './model.ts';

/** What one student has earned on one item, under the assignment's rules. It is plain JSON. */
export interface ItemResult {
  /** From 0 to 1. */
  readonly score: number;
  /** The score may still rise: a written answer is unread, or a program could not be run. */
  readonly isPending?: true;
}

/** What the teacher has decided for one student. */
export interface Adjustments {
  /** Takes the place of the assignment's deadline. `{ due: '' }` is never late. */
  readonly extension?: Deadline;
  /** Points by item, such as a written answer's mark. The late rule still applies to them. */
  readonly overrides?: Readonly<Record<string, number>>;
  /** The final points, whatever the items and the late rule say. */
  readonly total?: number;
}

export interface ItemPoints {
  readonly id: string;
  readonly points: number;
  readonly outOf: number;
  readonly isPending: boolean;
  readonly isOverridden: boolean;
}

export interface Total {
  readonly items: readonly ItemPoints[];
  /** Days begun since the deadline. 0 is on time. */
  readonly daysLate: number;
  /** The points that the late rule took off. */
  readonly penalty: number;
  readonly points: number;
  readonly outOf: number;
  /** `points` as a share of `outOf`. */
  readonly share: number;
  /** True while an item is pending, so that the total may still rise. */
  readonly isPending: boolean;
}

function supposingPasses(attempt: JudgedAttempt): JudgedAttempt {
  if (!attempt.programs?.some(({ obstacle }) => obstacle)) return attempt;
  const programs = attempt.programs.map((each) =>
    each.obstacle ? { ...each, passed: true } : each,
  );
  return { ...attempt, programs, score: 1 };
}

/** Takes a student's `ExerciseRecord` or the teacher's `MarkedExercise`. */
export function resultOf(rules: Rules, work: Work & { readonly answer?: object }): ItemResult {
  if (work.answer) return { score: 0, isPending: true };
  const score = countedScore(rules, work);
  const atMost = countedScore(rules, { ...work, attempts: work.attempts.map(supposingPasses) });
  return atMost > score ? { score, isPending: true } : { score };
}

export function shareLost({ late }: Rules, days: number): number {
  return late && days > 0 ? Math.min(100, late.percent * (late.daily ? days : 1)) / 100 : 0;
}

const sum = (values: readonly number[]): number => values.reduce((all, each) => all + each, 0);

/**
 * The one place where results become a mark, for the student, the platform and the teacher.
 * `results` are in the assignment's order. Without `handedIn` the work is not late.
 */
export function totalOf(
  assignment: Assignment,
  results: readonly ItemResult[],
  handedIn?: Moment,
  { extension, overrides, total }: Adjustments = {},
): Total {
  const items = assignment.exercises.map((id, index): ItemPoints => {
    const { score, isPending = false } = results[index] ?? { score: 0 };
    const [outOf, override] = [pointsFor(assignment, id), overrides?.[id]];
    const isOverridden = override !== undefined;
    return {
      id,
      points: override ?? score * outOf,
      outOf,
      isPending: isPending && !isOverridden && outOf > 0,
      isOverridden,
    };
  });
  const days = handedIn ? daysLate(extension ?? assignment, handedIn) : 0;
  const earned = sum(items.map(({ points }) => points));
  const outOf = sum(items.map((item) => item.outOf));
  const penalty = total === undefined ? earned * shareLost(assignment, days) : 0;
  const points = total ?? earned - penalty;
  return {
    items,
    daysLate: days,
    penalty,
    points,
    outOf,
    share: outOf > 0 ? points / outOf : 0,
    isPending: total === undefined && items.some(({ isPending }) => isPending),
  };
}
