import { howWritten, type HowWritten } from '../exercise/how-written.ts';
import { PROGRAM_MISTAKES, TimedOut, type RunProgram } from '../exercise/program.ts';
import { PROGRAMS_KEPT, programsOf, type TriedProgram } from '../exercise/program-tries.ts';
import { replayBuilds, replaySteps } from '../exercise/replay.ts';
import type { CodeExercise, Exercise, Verdict } from '../exercise/types.ts';
import type { ItemKind } from '../outline.ts';
import { isAttempted, summarise, type Attempt, type Summary } from '../progress/record.ts';
import type { HandedAttempt } from './hand-in.ts';
import { judgeAgain } from './judge-again.ts';
import { PythonMissing } from './load-python.ts';
import type { WrittenAnswer } from './questions/written.ts';

export interface Mistake {
  /** Its kind, in words for a teacher. */
  readonly kind: string;
  /** What the student was told, where the move is there to replay. */
  readonly message?: string;
}

/** Why a program could not be judged. */
export type Obstacle = 'timed-out' | 'no-python';

/** It has a verdict or an obstacle. `passed` is as marking found, whatever the hand-in says. */
export interface MarkedProgram extends TriedProgram {
  readonly verdict?: Verdict;
  readonly obstacle?: Obstacle;
}

export interface MarkedAttempt extends Attempt {
  readonly mistakes: readonly Mistake[];
  /** For a code exercise, the programs that the attempt kept. */
  readonly programs?: readonly MarkedProgram[];
}

export interface MarkedExercise {
  readonly kind: ItemKind;
  readonly summary: Summary;
  readonly attempts: readonly MarkedAttempt[];
  /** The scores that a program with no verdict might have raised. They must not be shown as marks. */
  readonly notMarked: { readonly best: boolean; readonly first: boolean };
  /** What kept a program from its verdict, if anything did. */
  readonly obstacle?: Obstacle;
  /** For a code exercise in which a program was run. */
  readonly written?: HowWritten;
  /** For a written question that was answered. It has no attempts, and waits for a mark by hand. */
  readonly answer?: WrittenAnswer;
}

function mistakeOf(exercise: Exercise, kind: string, message?: string): Mistake {
  const names = new Map(Object.entries({ ...PROGRAM_MISTAKES, ...exercise.mistakes }));
  return { kind: names.get(kind) ?? 'Another mistake', message };
}

const mistakesIn = (exercise: Exercise, judged: readonly { verdict?: Verdict }[]): Mistake[] =>
  judged.flatMap(({ verdict }) =>
    !verdict || verdict.right ? [] : [mistakeOf(exercise, verdict.mistake, verdict.message)],
  );

async function markProgram(
  exercise: CodeExercise<unknown>,
  seed: number,
  program: TriedProgram,
  recorded: string | undefined,
  run: RunProgram,
): Promise<MarkedProgram> {
  const { source, language } = program;
  try {
    const verdict = await judgeAgain(exercise, seed, source, recorded, (job) =>
      run({ ...job, language }),
    );
    return { ...program, passed: verdict.right, verdict };
  } catch (error) {
    if (error instanceof TimedOut) return { ...program, passed: false, obstacle: 'timed-out' };
    if (error instanceof PythonMissing) return { ...program, passed: false, obstacle: 'no-python' };
    throw error;
  }
}

/** True if a program with no verdict might have earned this attempt its mark. */
export const isUndecided = (attempt: MarkedAttempt | undefined): boolean =>
  attempt?.score === 0 && (attempt.programs ?? []).some(({ verdict }) => !verdict);

async function markPrograms(
  exercise: CodeExercise<unknown>,
  attempt: HandedAttempt,
  run: RunProgram,
): Promise<MarkedAttempt> {
  const programs = [];
  for (const each of attempt.tries
    .filter(({ move }) => typeof move === 'string')
    .slice(-PROGRAMS_KEPT)) {
    const [program] = programsOf([each]);
    programs.push(await markProgram(exercise, attempt.seed, program, each.mistake, run));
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
      // JavaScript that will not load must stop the marking; a move that no page makes must not.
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
  const programs = attempts.flatMap((attempt) => attempt.programs ?? []);
  const obstacle = programs.find((program) => program.obstacle)?.obstacle;
  return {
    kind: exercise.kind,
    attempts,
    summary,
    notMarked,
    obstacle,
    written: howWritten(programs),
  };
}
