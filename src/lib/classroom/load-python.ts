import { programsOf } from '../exercise/program-tries.ts';
import { TimedOut, type RunProgram } from '../exercise/program.ts';
import type { HandIn } from './hand-in.ts';
import type { Assignment } from './model.ts';

/** That says nothing about the program, so it must never set a mark. */
export class PythonMissing extends Error {}

export function needsPython({ exercises }: Assignment, handIns: readonly HandIn[]): boolean {
  return handIns
    .flatMap(({ work }) => exercises.flatMap((id) => work[id] ?? []))
    .some(({ tries }) => programsOf(tries).some(({ language }) => language === 'python'));
}

/** Yields how much has arrived, from 0 to 1, and returns whether Python then started. */
export async function* loadPython(run: RunProgram): AsyncGenerator<number, boolean, void> {
  let share = 0;
  let hasStarted: boolean | undefined;
  let wake = (): void => {};
  const onloading = (loaded: number): void => {
    share = loaded;
    wake();
  };
  const job = { language: 'python', source: '', functionName: 'start', calls: [] } as const;
  const started = run(job, { onloading }).then(
    () => (hasStarted = true),
    () => (hasStarted = false),
  );
  while (hasStarted === undefined) {
    yield share;
    await Promise.race([started, new Promise<void>((resolve) => (wake = resolve))]);
  }
  return hasStarted;
}

/** Rejects with `PythonMissing` where Python fails. If it never started, it is not fetched again. */
export function guardPython(run: RunProgram, hasStarted: boolean): RunProgram {
  return async (job, options) => {
    if (job.language !== 'python') return run(job, options);
    if (!hasStarted) throw new PythonMissing();
    return run(job, options).catch((cause) => {
      throw cause instanceof TimedOut ? cause : new PythonMissing(undefined, { cause });
    });
  };
}
