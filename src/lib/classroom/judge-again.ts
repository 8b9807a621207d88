import { gradeProgram } from '../exercise/grade-program.ts';
import type { RunProgram } from '../exercise/program.ts';
import { wrong, type CodeExercise, type Verdict } from '../exercise/types.ts';

/** The mistakes that it takes a whole limit to find again. */
const LIMITS_MET = new Map([
  ['steps', 'Your program took too many steps and was stopped. Is there a loop that never ends?'],
  ['too-slow', 'Your program took too many steps on a large input, and was stopped.'],
  ['memory', 'Your program needed too much memory. Does something keep growing?'],
]);

/**
 * Grades a program that was handed in. `recorded` is the mistake that the student's page found.
 *
 * A pass is never taken on trust. A failure can be, since nobody gains by claiming one: so such a
 * program first gets a brief run, and if that cannot tell, a limit that the student met stands.
 */
export async function judgeAgain(
  exercise: CodeExercise<unknown>,
  seed: number,
  source: string,
  recorded: string | undefined,
  run: RunProgram,
): Promise<Verdict> {
  if (recorded !== undefined) {
    const briefly: RunProgram = (job) => run({ ...job, brief: true });
    const { verdict, fault } = await gradeProgram(exercise, seed, source, briefly);
    if (fault?.kind !== 'steps') return verdict;
    const message = LIMITS_MET.get(recorded);
    // The brief run's own message names the line, or says which input was too large.
    if (message)
      return !verdict.right && verdict.mistake === recorded ? verdict : wrong(recorded, message);
  }
  return (await gradeProgram(exercise, seed, source, run)).verdict;
}
