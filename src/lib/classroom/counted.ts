import { attemptsInTurn, type Attempt, type Carried, type Try } from '../progress/record.ts';
import type { Rules } from './model.ts';

type Help = Pick<Try, 'afterReveal' | 'afterLines'> & { readonly arranged?: boolean };

/** An attempt as the student's page stored it, or as marking replayed it. */
export interface JudgedAttempt extends Attempt {
  readonly programs?: readonly (Help & { readonly passed: boolean; readonly obstacle?: string })[];
}

export interface Work {
  readonly attempts: readonly JudgedAttempt[];
  readonly carried?: Carried;
}

/** True if these rules can make an exercise earn less than its best attempt. */
export const limitsAttempts = ({ firstAttempt, noSeenAnswers, noArranged }: Rules): boolean =>
  Boolean(firstAttempt ?? noSeenAnswers ?? noArranged);

/** The lines to arrange hold an answer, so they are a seen answer unless arranging them counts. */
export const linesEndCredit = ({ noSeenAnswers, noArranged }: Rules): boolean =>
  Boolean(noSeenAnswers && noArranged);

function scoreOf(rules: Rules, { score, tries, programs }: JudgedAttempt): number {
  if (!rules.noSeenAnswers && !rules.noArranged) return score;
  const passes: readonly Help[] =
    programs?.filter(({ passed }) => passed) ?? tries.filter(({ mistake }) => !mistake);
  const counts = ({ arranged, afterReveal, afterLines }: Help): boolean =>
    !(rules.noArranged && arranged) &&
    !(rules.noSeenAnswers && afterReveal) &&
    !(linesEndCredit(rules) && afterLines);
  return passes.some(counts) ? score : 0;
}

/** The attempts that may earn points, with all their versions. */
export function countingAttempts(rules: Rules, { attempts, carried }: Work): JudgedAttempt[] {
  if (rules.firstAttempt && carried?.attempts) return [];
  if (rules.noSeenAnswers && carried?.revealed) return [];
  const inTurn = attemptsInTurn(attempts).slice(0, rules.firstAttempt && 1);
  const seen = inTurn.findIndex((versions) => versions.some(({ revealed }) => revealed));
  return (rules.noSeenAnswers && seen >= 0 ? inTurn.slice(0, seen + 1) : inTurn).flat();
}

/** The share of an exercise that this work earns. With no rules it is the best attempt's score. */
export function countedScore(rules: Rules, work: Work): number {
  const { carried } = work;
  return countingAttempts(rules, work).reduce(
    (best, attempt) => Math.max(best, scoreOf(rules, attempt)),
    carried?.counted ?? (rules.firstAttempt ? carried?.first : carried?.best) ?? 0,
  );
}
