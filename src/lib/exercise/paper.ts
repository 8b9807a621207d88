import { workedAnswer } from './replay.ts';
import type { StepExercise } from './types.ts';

export interface PaperQuestion<Move> {
  readonly question: string;
  /** Empty where the student writes the answer in. */
  readonly choices: readonly string[];
  /** Every move that the grader accepts, after the model's earlier moves. */
  readonly accepted: readonly Move[];
  /** The same moves in words, with neighbouring numbers as one range. */
  readonly answers: readonly string[];
  /** The model's move, which the reason and the later questions are about. */
  readonly followed: string;
  readonly reason: string;
}

/** [2, 3, 4, 7] → [[2, 4], [7, 7]]. */
function runsOf(numbers: readonly number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/** An exercise's questions and their key, for a worksheet, where all are in sight at once. */
export function paperQuestions<Instance, Move>(
  exercise: StepExercise<Instance, Move>,
  instance: Instance,
): PaperQuestion<Move>[] {
  return workedAnswer(exercise, instance).map(({ done, move, verdict }) => {
    const describe = (each: Move): string => exercise.describe(instance, done, each);
    const choices = exercise.choices?.(instance, done) ?? [];
    const open = exercise.openQuestion?.(instance, done);
    const printed = open ? [] : choices;
    const candidates =
      printed.length > 0 ? printed : (exercise.candidates?.(instance, done) ?? choices);
    const right = candidates.filter((each) => exercise.judge(instance, done, each).right);
    const accepted = right.length > 0 ? right : [move];
    const { describeRange } = exercise;
    const answers =
      describeRange && printed.length === 0
        ? runsOf(accepted as number[]).map(([from, to]) =>
            from === to ? describe(from as Move) : describeRange(from, to),
          )
        : [...new Set(accepted.map(describe))];
    return {
      question: open ?? exercise.question(instance, done),
      choices: printed.map(describe),
      accepted,
      answers,
      followed: describe(move),
      reason: verdict.message,
    };
  });
}
