import type { ExerciseRecord } from '../../progress/record.ts';
import type { Moment } from '../deadline.ts';
import type { Assignment } from '../model.ts';
import { withOneAttempt } from '../questions/attempts.ts';
import { questionIn } from '../questions/question.ts';
import { isAnswered, writtenAnswer } from '../questions/written.ts';
import { resultOf, totalOf, type ItemResult, type Total } from '../total.ts';

const ROUNDING_ERROR = 1e-9;

/** What marking will find for an item, from the record that the student's own pages keep. */
export function ownResult(assignment: Assignment, id: string, record: ExerciseRecord): ItemResult {
  const question = questionIn(assignment, id);
  if (question?.kind !== 'written')
    return resultOf(assignment, question ? withOneAttempt(record) : record);
  const answer = writtenAnswer(record.attempts);
  const isGiven = isAnswered(answer) || answer.others.length > 0 || record.carried?.finished;
  return resultOf(assignment, { attempts: [], answer: isGiven ? answer : undefined });
}

export function ownTotal(
  assignment: Assignment,
  recordOf: (id: string) => ExerciseRecord,
  handedIn?: Moment,
): Total {
  const results = assignment.exercises.map((id) => ownResult(assignment, id, recordOf(id)));
  return totalOf(assignment, results, handedIn);
}

/** A learning platform keeps its highest score, so the late rule cannot take back what it has. */
export function withScoreKept(total: Total, kept: number): Total {
  const share = Math.max(total.share, kept);
  const points = share * total.outOf;
  const lost = total.points + total.penalty - points;
  const isReduced = lost > ROUNDING_ERROR;
  return {
    ...total,
    share,
    points,
    penalty: isReduced ? lost : 0,
    daysLate: isReduced ? total.daysLate : 0,
  };
}
