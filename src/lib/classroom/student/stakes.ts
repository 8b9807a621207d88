import { hasSeenLines } from '../../exercise/how-written.ts';
import type { Stakes } from '../../progress/progress-store.ts';
import { isAttempted, type Attempt, type ExerciseRecord } from '../../progress/record.ts';
import { percent } from '../../words.ts';
import { countingAttempts, limitsAttempts, linesEndCredit } from '../counted.ts';
import { daysLate, type Moment } from '../deadline.ts';
import { pointsFor, type Assignment } from '../model.ts';
import { oneAttemptStakes } from '../questions/attempts.ts';
import { questionIn } from '../questions/question.ts';
import { describeLoss, pointsOutOf } from '../rule-words.ts';
import { ownResult } from './own-total.ts';

export interface AtExercise {
  readonly id: string;
  readonly isCode: boolean;
  readonly record: ExerciseRecord;
  /** The one on show. */
  readonly attempt: Attempt;
}

/** True if an answer given now, in the attempt on show, would be looked at. */
function wouldCount(assignment: Assignment, { record, attempt }: AtExercise, now: Moment): boolean {
  const answered = { ...attempt, at: attempt.at || (now.at ?? 0), tries: [{ move: null }] };
  const attempts = [...record.attempts.slice(0, -1), answered];
  return countingAttempts(assignment, { ...record, attempts }).includes(answered);
}

/** Why nothing that the student does here can earn more, if that is so. */
function whyClosed(assignment: Assignment, here: AtExercise, now: Moment): string | undefined {
  const { id, record } = here;
  if (pointsFor(assignment, id) === 0) return 'This exercise is for practice. It has no points.';
  const hasSeen = record.carried?.revealed || record.attempts.some(({ revealed }) => revealed);
  if (assignment.noSeenAnswers && hasSeen)
    return 'You have seen the answer, so this exercise earns no more. You can still practise.';
  if (here.isCode && linesEndCredit(assignment) && hasSeenLines(record))
    return 'You have seen the lines of the answer, so this exercise earns no more. You can still practise.';
  if (!wouldCount(assignment, here, now))
    return 'This one is for practice. Only your first attempt counts.';
  return undefined;
}

function describeFirst(isCode: boolean): string {
  return isCode
    ? 'Only your first attempt counts. Run the tests as often as you like: it ends when you press “Another one”.'
    : 'Only your first attempt counts, and this is it.';
}

function describeArranging(assignment: Assignment): string {
  return linesEndCredit(assignment)
    ? 'In this homework an arranged program earns nothing. The lines hold an answer, so once you see them, a typed program earns nothing either.'
    : 'In this homework an arranged program earns nothing. You can still type one afterwards, and your teacher is told that you saw the lines.';
}

function describeAnswerCost(assignment: Assignment, isCode: boolean): string | undefined {
  if (assignment.noSeenAnswers)
    return 'After you see the answer, this exercise earns no more, even in a new attempt.';
  return assignment.firstAttempt && !isCode
    ? 'After you see the answer, this attempt earns no more, and only your first attempt counts.'
    : undefined;
}

/** What an assignment's rules mean at one exercise. With the usual rules it is empty. */
export function stakesAt(assignment: Assignment, here: AtExercise, now: Moment): Stakes {
  const { id, isCode, record, attempt } = here;
  const { score } = ownResult(assignment, id, record);
  const outOf = pointsFor(assignment, id);
  const days = daysLate(assignment, now);
  const late = assignment.late && days > 0 ? describeLoss(assignment, days) : undefined;
  const earned = assignment.points
    ? pointsOutOf({ points: score * outOf, outOf })
    : limitsAttempts(assignment)
      ? `${percent(score)} counts`
      : undefined;
  // A teacher's own question has one attempt whatever the rules.
  if (questionIn(assignment, id)) {
    const own = oneAttemptStakes(record, attempt);
    const notice = [own.notice, late].filter(Boolean).join(' ') || undefined;
    return { ...own, notice, ...(assignment.points && { earned }) };
  }

  const closed = score < 1 ? whyClosed(assignment, here, now) : undefined;
  const isOpen = score < 1 && !closed;
  // It stays after the last answer, so that the page does not move under a finger.
  const isFirst = assignment.firstAttempt && wouldCount(assignment, here, now);
  const answerCost = isOpen ? describeAnswerCost(assignment, isCode) : undefined;
  const endsFirst = isOpen && assignment.firstAttempt && isAttempted(attempt);
  const canEarnMore = isCode || (!attempt.finished && !attempt.revealed);
  return {
    earned,
    notice:
      closed ?? ([isFirst && describeFirst(isCode), late].filter(Boolean).join(' ') || undefined),
    isClosed: closed !== undefined,
    beforeAnswer: answerCost,
    beforeAnother:
      endsFirst && canEarnMore
        ? 'Only your first attempt counts, and you can still improve it. Another one earns nothing.'
        : undefined,
    beforeLines: assignment.noArranged && describeArranging(assignment),
  };
}
