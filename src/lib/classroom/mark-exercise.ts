import { gradeProgram } from '../exercise/grade-program.ts';
import { PROGRAM_MISTAKES, type RunProgram } from '../exercise/program.ts';
import { PROGRAMS_KEPT, programsOf, type TriedProgram } from '../exercise/program-tries.ts';
import { replayBuilds, replaySteps } from '../exercise/replay.ts';
import type { CodeExercise, Exercise, Verdict } from '../exercise/types.ts';
import { summarise, type Attempt, type Summary } from '../progress/record.ts';
import type { HandedAttempt } from './hand-in.ts';

export interface Mistake {
  /** Its kind, in words for a teacher. */
  readonly kind: string;
  /** What the student was told, where the move is there to replay. */
  readonly message?: string;
}

export interface MarkedAttempt extends Attempt {
  readonly mistakes: readonly Mistake[];
  /** For a code exercise, the programs that the attempt kept. */
  readonly programs?: readonly (TriedProgram & { readonly verdict: Verdict })[];
}

export interface MarkedExercise {
  readonly summary: Summary;
  readonly attempts: readonly MarkedAttempt[];
}

function mistakeOf(exercise: Exercise, kind: string, message?: string): Mistake {
  const names = new Map(Object.entries({ ...PROGRAM_MISTAKES, ...exercise.mistakes }));
  return { kind: names.get(kind) ?? 'Another mistake', message };
}

const mistakesIn = (exercise: Exercise, judged: readonly { verdict: Verdict }[]): Mistake[] =>
  judged.flatMap(({ verdict }) =>
    verdict.right ? [] : [mistakeOf(exercise, verdict.mistake, verdict.message)],
  );

async function markPrograms(
  exercise: CodeExercise<unknown>,
  attempt: HandedAttempt,
  run: RunProgram,
): Promise<MarkedAttempt> {
  const programs = [];
  for (const program of programsOf(attempt.tries).slice(-PROGRAMS_KEPT)) {
    const { source } = program;
    const { verdict } = await gradeProgram(exercise, attempt.seed, source, run);
    programs.push({ ...program, verdict });
  }
  const earlier = attempt.tries.flatMap(({ move, mistake }) =>
    mistake && typeof move !== 'string' ? [mistakeOf(exercise, mistake)] : [],
  );
  const finished = programs.some(({ verdict }) => verdict.right);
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
  return { attempts, summary: summarise({ attempts }) };
}
