import { programsOf } from '../exercise/program-tries.ts';
import type { Language } from '../exercise/program.ts';
import { attemptsInTurn, type Attempt, type ExerciseRecord } from './record.ts';

export interface NumberedAttempt {
  /** From 1. The versions of one attempt share a number. */
  readonly number: number;
  readonly attempt: Attempt;
}

function numbered({ attempts }: ExerciseRecord): NumberedAttempt[] {
  return attemptsInTurn(attempts).flatMap((versions, index) =>
    versions.map((attempt) => ({ number: index + 1, attempt })),
  );
}

/** All but the one under way, newest first. */
export function earlierAttempts(record: ExerciseRecord): NumberedAttempt[] {
  return numbered(record)
    .filter(({ attempt }) => attempt !== record.attempts.at(-1))
    .reverse();
}

export interface EarlierProgram {
  readonly source: string;
  readonly kind: 'last-pass' | 'displaced' | 'passed' | 'failed';
  /** The number of the attempt in which it was run. */
  readonly attempt?: number;
}

/** Each typed text once: the last passing program, drafts that are not on show, then the rest. */
export function earlierPrograms(record: ExerciseRecord, language: Language): EarlierProgram[] {
  const run = numbered(record)
    .flatMap(({ number, attempt }) =>
      programsOf(attempt.tries)
        .filter((program) => program.language === language && !program.arranged)
        .map(({ source, passed }): EarlierProgram => ({
          source,
          kind: passed ? 'passed' : 'failed',
          attempt: number,
        })),
    )
    .reverse();
  const lastPass = run.find(({ kind }) => kind === 'passed');
  const displaced = (record.drafts?.[language] ?? [])
    .slice(0, -1)
    .flatMap(({ value }): EarlierProgram[] =>
      typeof value === 'string' ? [{ source: value, kind: 'displaced' }] : [],
    )
    .reverse();
  const all = [
    ...(lastPass ? [{ ...lastPass, kind: 'last-pass' as const }] : []),
    ...displaced,
    ...run,
  ];
  return all.filter(
    ({ source }, index) => all.findIndex((each) => each.source === source) === index,
  );
}
