import { allCases, gradeProgram, shrinkFailure } from '../../exercise/grade-program.ts';
import type { Grade } from '../../exercise/grade-program.ts';
import type { Language, RunProgram } from '../../exercise/program.ts';
import type { CodeExercise } from '../../exercise/types.ts';
import type { MarkedProgram } from '../mark-exercise.ts';
import type { Example } from './common-mistakes.ts';
import { withoutNames } from './without-names.ts';

export interface WrongProgram {
  readonly source: string;
  readonly language: Language;
  /** Of this very text, on the smallest input found. The marking's message could quote a name. */
  readonly grade: Grade<unknown>;
}

const programOf = ({ attempt, place }: Example): MarkedProgram =>
  (attempt.programs ?? []).filter(({ verdict }) => verdict && !verdict.right)[place];

/** A student's own attempt at it comes before the starting code, run as it stood. */
export function ownWorkFirst(
  { languages }: CodeExercise<unknown>,
  examples: readonly Example[],
): Example[] {
  const isStarter = (example: Example): number => {
    const { source, language } = programOf(example);
    return Number(source.trim() === languages[language].starter.trim());
  };
  return [...examples].sort((a, b) => isStarter(a) - isStarter(b));
}

/** The first of these that makes the same mistake with the names taken out, if any does. */
export async function wrongProgram(
  exercise: CodeExercise<unknown>,
  examples: readonly Example[],
  names: readonly string[],
  run: RunProgram,
): Promise<WrongProgram | undefined> {
  for (const example of examples) {
    const [{ language, verdict, ...program }, { seed }] = [programOf(example), example.attempt];
    const { prompt, starter, solution } = exercise.languages[language];
    const inputs = allCases(exercise, seed).map((input) =>
      JSON.stringify(exercise.args(input)).slice(0, 5000),
    );
    const publicText = [prompt, starter, solution, ...inputs].join('\n');
    const source = withoutNames(program.source, language, { names, publicText });
    const runIt: RunProgram = (job) => run({ ...job, language });
    const first = await gradeProgram(exercise, seed, source, runIt);
    const isSame = ({ verdict: again }: Grade<unknown>): boolean =>
      !again.right && !verdict?.right && again.mistake === verdict?.mistake;
    if (!isSame(first)) continue;
    const smallest = await shrinkFailure(exercise, source, first, runIt);
    return { source, language, grade: isSame(smallest) ? smallest : first };
  }
  return undefined;
}
