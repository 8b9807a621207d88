import { workedAnswer } from './replay.ts';
import type { StepExercise } from './types.ts';

export interface PaperQuestion {
  readonly question: string;
  /** Empty where the student writes the answer in. */
  readonly choices: readonly string[];
  /** Every right answer. Later questions follow from the first. */
  readonly answers: readonly string[];
  readonly reason: string;
}

/** A prediction's questions for a worksheet, where all of them are in sight at once. */
export function paperQuestions<Instance, Move>(
  exercise: StepExercise<Instance, Move>,
  instance: Instance,
): PaperQuestion[] {
  return workedAnswer(exercise, instance).map(({ done, move, verdict }) => {
    const describe = (each: Move): string => exercise.describe(instance, done, each);
    const choices = exercise.choices?.(instance, done) ?? [];
    const open = exercise.openQuestion?.(instance, done);
    const right = (open?.among ?? choices).filter(
      (each) => exercise.judge(instance, done, each).right,
    );
    return {
      question: open?.question ?? exercise.question(instance, done),
      choices: open ? [] : choices.map(describe),
      answers: [...new Set([move, ...right].map(describe))],
      reason: verdict.message,
    };
  });
}
