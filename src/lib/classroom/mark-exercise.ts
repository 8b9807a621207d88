import { gradeProgram } from '../exercise/grade-program.ts';
import { PROGRAM_MISTAKES, TimedOut, type RunProgram } from '../exercise/program.ts';
import { PROGRAMS_KEPT, programsOf, type TriedProgram } from '../exercise/program-tries.ts';
import { replayBuilds, replaySteps } from '../exercise/replay.ts';
import type { CodeExercise, Exercise, Verdict } from '../exercise/types.ts';
import { isAttempted, summarise, type Attempt, type Summary } from '../progress/record.ts';
import type { HandedAttempt } from './hand-in.ts';

export interface Mistake {
  /** Its kind, in words for a teacher. */
  readonly kind: string;
  /** What the student was told, where the move is there to replay. */
  readonly message?: string;
}

export interface MarkedAttempt extends Attempt {
  readonly mistakes: readonly Mistake[];
  /** For a code exercise, the programs that the attempt kept. One that timed out has no verdict. */
  readonly programs?: readonly (TriedProgram & { readonly verdict?: Verdict })[];
}

export interface MarkedExercise {
  readonly summary: Summary;
  readonly attempts: readonly MarkedAttempt[];
  /** The scores that a program which timed out might have raised. They must not be shown as marks. */
  readonly notMarked: { readonly best: boolean; readonly first: boolean };
}

function mistakeOf(exercise: Exercise, kind: string, message?: string): Mistake {
  const names = new Map(Object.entries({ ...PROGRAM_MISTAKES, ...exercise.mistakes }));
  return { kind: names.get(kind) ?? 'Another mistake', message };
}

const mistakesIn = (exercise: Exercise, judged: readonly { verdict?: Verdict }[]): Mistake[] =>
  judged.flatMap(({ verdict }) =>
    !verdict || verdict.right ? [] : [mistakeOf(exercise, verdict.mistake, verdict.message)],
  );

async function verdictOn(
  exercise: CodeExercise<unknown>,
  seed: number,
  { source, language }: TriedProgram,
  run: RunProgram,
): Promise<Verdict | undefined> {
  try {
    return (await gradeProgram(exercise, seed, source, (job) => run({ ...job, language }))).verdict;
  } catch (error) {
    if (error instanceof TimedOut) return undefined;
    throw error;
  }
}

/** True if a program that timed out might have earned this attempt its mark. */
export const isUndecided = (attempt: MarkedAttempt | undefined): boolean =>
  attempt?.score === 0 && (attempt.programs ?? []).some(({ verdict }) => !verdict);

async function markPrograms(
  exercise: CodeExercise<unknown>,
  attempt: HandedAttempt,
  run: RunProgram,
): Promise<MarkedAttempt> {
  const programs = [];
  for (const program of programsOf(attempt.tries).slice(-PROGRAMS_KEPT)) {
    programs.push({ ...program, verdict: await verdictOn(exercise, attempt.seed, program, run) });
  }
  const earlier = attempt.tries.flatMap(({ move, mistake }) =>
    mistake && typeof move !== 'string' ? [mistakeOf(exercise, mistake)] : [],
  );
  const finished = programs.some(({ verdict }) => verdict?.right);
  const mistakes = [...earlier, ...mistakesIn(exercise, programs)];
  return { ...attempt, programs, mistakes, finished, score: Number(finished) };
}

function markMoves(
  exercise: Exclude<Exercise, { kind: 'code' }>,
  attempt: HandedAttempt,
): MarkedAttempt {
  const instance = exercise.generate(attempt.seed);
  const { judged, score, finished } =
    exercise.kind === 'break'
      ? replayBuilds(exercise, instance, attempt.tries)
      : replaySteps(exercise, instance, attempt.tries);
  return { ...attempt, score, finished, mistakes: mistakesIn(exercise, judged) };
}

/** Replays each attempt with the graders that the student's own page used. */
export async function markExercise(
  exercise: Exercise,
  handed: readonly HandedAttempt[],
  run: RunProgram,
): Promise<MarkedExercise> {
  const attempts: MarkedAttempt[] = [];
  for (const attempt of handed) {
    try {
      attempts.push(
        exercise.kind === 'code'
          ? await markPrograms(exercise, attempt, run)
          : markMoves(exercise, attempt),
      );
    } catch (error) {
      // An interpreter that will not load must stop the marking; a move that no page makes must not.
      if (exercise.kind === 'code') throw error;
      attempts.push({
        ...attempt,
        score: 0,
        mistakes: [{ kind: 'A move that cannot be replayed' }],
      });
    }
  }
  const summary = summarise({ attempts });
  const notMarked = {
    best: summary.best < 1 && attempts.some(isUndecided),
    first: isUndecided(attempts.find(isAttempted)),
  };
  return { attempts, summary, notMarked };
}
