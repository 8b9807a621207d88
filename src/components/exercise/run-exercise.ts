import { exampleInputs } from '$lib/exercise/example-inputs.ts';
import { gradeProgram, shrinkFailure, type Grade } from '$lib/exercise/grade-program.ts';
import { isAfterLines } from '$lib/exercise/how-written.ts';
import { withProgram } from '$lib/exercise/program-tries.ts';
import { TimedOut, type Fault, type Language, type RunProgram } from '$lib/exercise/program.ts';
import { traceProgram, type TracedRun } from '../trace/trace-program.ts';
import type { ExerciseProgress } from './exercise-progress.svelte.ts';
import type { CodeView } from './host.ts';

/** The program on show when a button was pressed. */
export interface Submission {
  readonly source: string;
  readonly language: Language;
  readonly arranged?: boolean;
  readonly seed: number;
}

export interface Outcome<Input> {
  /** Only a run of the tests has one. */
  readonly grade?: Grade<Input>;
  readonly fault?: Fault;
  /** The one input that is shown, and the program's answer to it. */
  readonly shown?: { readonly input: Input; readonly answer: unknown };
  readonly traced?: TracedRun;
}

export async function traceOn<Input>(
  { definition, follow }: CodeView<Input>,
  source: string,
  input: Input,
  run: RunProgram,
  failedTest = false,
): Promise<Outcome<Input>> {
  const { result, traced } = await traceProgram(
    {
      source,
      functionName: definition.functionName,
      args: definition.args(input),
      failedTest,
      follow: follow?.(input),
      isWrong: (answer) => !definition.judge(input, answer).right,
      wentWrong: (reader, text) => definition.wentWrong?.(input, reader, text),
    },
    run,
  );
  const shown = traced && { input, answer: result.answers[0] };
  return { fault: result.fault, shown, traced };
}

/** Records the try, and then looks for the smallest failure and traces it. */
export async function runTests<Input>(
  view: CodeView<Input>,
  { source, seed, ...how }: Submission,
  progress: ExerciseProgress,
  run: RunProgram,
  showVerdict: (outcome: Outcome<Input>) => void,
): Promise<Outcome<Input>> {
  const afterLines = isAfterLines(progress.record);
  const first = await gradeProgram(view.definition, seed, source, run);
  progress.update((attempt) =>
    attempt.seed === seed
      ? withProgram(attempt, source, first.verdict, { ...how, afterLines })
      : {},
  );
  const grade = await shrinkFailure(view.definition, source, first, run);
  const { failure, fault } = grade;
  if (!failure) return { grade, fault };
  // A trace would present a slow program as an endless loop.
  if (!grade.verdict.right && grade.verdict.mistake === 'too-slow')
    return { grade, fault, shown: failure };
  // Tracing an endless loop takes seconds, and the verdict need not wait for it.
  showVerdict({ grade, fault, shown: failure });
  const { traced } = await traceOn(view, source, failure.input, run, true).catch((error) => {
    if (error instanceof TimedOut) return { traced: undefined };
    throw error;
  });
  return { grade, fault, shown: failure, traced };
}

/** Traces one of the tests' inputs. It is not a try. */
export function stepThroughExample<Input>(
  view: CodeView<Input>,
  { source, seed }: Submission,
  example: number,
  run: RunProgram,
): Promise<Outcome<Input>> {
  const inputs = exampleInputs(view.definition, seed);
  return traceOn(view, source, inputs[example % inputs.length], run);
}
