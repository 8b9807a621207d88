import type { ExerciseRecord } from '../progress/record.ts';
import { LANGUAGE_NAMES, LANGUAGES } from './language.ts';
import { programsOf, type TriedProgram } from './program-tries.ts';
import type { Language } from './program.ts';

/** From the least help to the most. */
const WAYS = ['typed', 'typed-after-lines', 'arranged'] as const;

export interface HowWritten {
  readonly way: (typeof WAYS)[number];
  readonly languages: readonly Language[];
}

export function wayOf({ arranged, afterLines }: TriedProgram): HowWritten['way'] {
  if (arranged) return 'arranged';
  return afterLines ? 'typed-after-lines' : 'typed';
}

/** Speaks of the passes that had the least help, or if nothing passed, of the programs tried. */
export function howWritten(programs: readonly TriedProgram[]): HowWritten | undefined {
  const passes = programs.filter(({ passed }) => passed);
  const counted = passes.length > 0 ? passes : programs;
  const way = WAYS.find((each) => counted.some((program) => wayOf(program) === each));
  const languages = LANGUAGES.filter((language) =>
    counted.some((program) => wayOf(program) === way && program.language === language),
  );
  return way && { way, languages };
}

export const programsIn = ({ attempts }: ExerciseRecord): TriedProgram[] =>
  programsOf(attempts.flatMap(({ tries }) => tries));

export const hasSeenLines = (record: ExerciseRecord): boolean =>
  LANGUAGES.some((language) => record.drafts?.[`arrange-${language}`]) ||
  programsIn(record).some((program) => wayOf(program) !== 'typed');

/** True if a program typed now should say so. A pass from before the lines were seen stays unaided. */
export const isAfterLines = (record: ExerciseRecord): boolean =>
  hasSeenLines(record) &&
  !programsIn(record).some((program) => program.passed && wayOf(program) === 'typed');

export const nameLanguages = ({ languages }: HowWritten): string =>
  languages.map((language) => LANGUAGE_NAMES[language]).join(' and ');

export function describeWritten(written: HowWritten): string {
  const language = nameLanguages(written);
  return {
    typed: `typed in ${language}`,
    'typed-after-lines': `typed in ${language} after seeing the lines`,
    arranged: `arranged in ${language}`,
  }[written.way];
}
