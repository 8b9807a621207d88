// A link to practice that is aimed at given mistakes. See docs/formats.md.
import * as v from 'valibot';
import { exerciseCode } from '../classroom/assignment.ts';
import { PROGRAM_MISTAKES } from '../exercise/program.ts';
import { workedAnswer } from '../exercise/replay.ts';
import type { Exercise } from '../exercise/types.ts';
import { InputError } from '../input-error.ts';
import { seedOfRound } from '../progress/record.ts';
import { checked, listOf } from '../schema.ts';
import { packToken, unpackToken } from '../token.ts';

const VERSION = 1;
const ROUNDS_TRIED = 12;

export interface PracticeAim {
  /** The exercise's. */
  readonly id: string;
  /** A `mistakeCode`; `missed` where there was no mistake and no full score; or `right`. */
  readonly why: string;
}

type Mistakes = Readonly<Record<string, string>>;

/** From a mistake's words, which are what marking keeps of it. */
export const mistakeCode = exerciseCode;

export const practicePath = (aims: readonly PracticeAim[]): string =>
  `/review/#p=${packToken([VERSION, aims.map(({ id, why }) => [exerciseCode(id), why])])}`;

/** Undefined if the address's fragment is no practice link. */
export const practiceTokenIn = (fragment: string): string | undefined =>
  /^#p(?:=|$)(.*)/.exec(fragment)?.[1];

export function readPracticeLink(token: string, known: Iterable<string>): PracticeAim[] {
  const what = 'This practice link';
  const data = unpackToken(token, what);
  const needsNewer = new InputError(`${what} needs a newer Solvable.`);
  if (Array.isArray(data) && data[0] > VERSION) throw needsNewer;
  const aimsSchema = v.pipe(listOf(v.tuple([v.string(), v.string()]), 50), v.minLength(1));
  const [, aims] = checked(v.tuple([v.literal(VERSION), aimsSchema]), data, what);
  const byCode = new Map([...known].map((id) => [exerciseCode(id), id]));
  return [...new Map(aims)].map(([code, why]) => {
    const id = byCode.get(code);
    if (!id) throw needsNewer;
    return { id, why };
  });
}

/** Its name and its words. Undefined too for one that has been reworded since the link was made. */
export function mistakeIn({ why }: PracticeAim, mistakes: Mistakes): [string, string] | undefined {
  return Object.entries({ ...PROGRAM_MISTAKES, ...mistakes }).find(
    ([, words]) => mistakeCode(words) === why,
  );
}

export function reasonForAim(aim: PracticeAim, mistakes: Mistakes): string {
  const [, words] = mistakeIn(aim, mistakes) ?? [];
  if (words) return `The mistake to avoid this time: “${words}”.`;
  return aim.why === 'right'
    ? 'You got this right in your homework. Can you do it again?'
    : 'This one did not get full marks in your homework.';
}

/** True if some wrong answer to this instance would be that mistake. */
export function allowsMistake(exercise: Exercise, seed: number, mistake: string): boolean {
  if (exercise.kind === 'code' || exercise.kind === 'break') return true;
  const instance = exercise.generate(seed);
  return workedAnswer(exercise, instance).some(({ done }) =>
    (exercise.choices?.(instance, done) ?? exercise.candidates?.(instance, done) ?? []).some(
      (move) => {
        const verdict = exercise.judge(instance, done, move);
        return !verdict.right && verdict.mistake === mistake;
      },
    ),
  );
}

/** The first round from `fresh` on in which the mistake can be made again, or else `fresh`. */
export function aimedRound(
  exercise: Exercise,
  aim: PracticeAim,
  { learnerSeed, fresh }: { learnerSeed: number; fresh: number },
): number {
  const [mistake] = mistakeIn(aim, exercise.mistakes) ?? [];
  for (let round = fresh; mistake && round < fresh + ROUNDS_TRIED; round++) {
    if (allowsMistake(exercise, seedOfRound(learnerSeed, aim.id, round), mistake)) return round;
  }
  return fresh;
}
