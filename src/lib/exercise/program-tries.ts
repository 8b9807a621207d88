import type { Attempt, ExerciseRecord, Try } from '../progress/record.ts';
import type { Language } from './program.ts';
import { WRONG_TRIES_KEPT } from './replay.ts';
import type { Verdict } from './types.ts';

export interface TriedProgram {
  readonly source: string;
  readonly language: Language;
  readonly arranged: boolean;
  readonly afterLines?: true;
  readonly afterReveal?: true;
  /** As the learner's page found. Marking runs the program again. */
  readonly passed: boolean;
}

/** In each of two languages: the latest program, the latest typed pass and the latest arranged one. */
export const PROGRAMS_KEPT = 6;

const languageOf = ({ language }: Try): Language => language ?? 'javascript';

/** The tries that still have their text, oldest first. */
export function programsOf(tries: readonly Try[]): TriedProgram[] {
  return tries.flatMap((each) =>
    typeof each.move === 'string'
      ? {
          source: each.move,
          language: languageOf(each),
          arranged: each.arranged ?? false,
          ...(each.afterLines && { afterLines: true }),
          ...(each.afterReveal && { afterReveal: true }),
          passed: !each.mistake,
        }
      : [],
  );
}

/** What the editor holds where there is no draft, as after a learning platform's resume. */
export function latestProgram(
  { attempts }: ExerciseRecord,
  language: Language,
): string | undefined {
  return programsOf(attempts.flatMap(({ tries }) => tries))
    .filter((program) => program.language === language && !program.arranged)
    .at(-1)?.source;
}

/**
 * In each language, keeps the text of the latest program and of the latest that passed; of the
 * rest, the mistake. An arranged pass never takes the place of a typed one.
 */
export function withProgram(
  attempt: Attempt,
  source: string,
  verdict: Verdict,
  {
    language = 'javascript',
    arranged = false,
    afterLines = false,
  }: { language?: Language; arranged?: boolean; afterLines?: boolean } = {},
): Pick<Attempt, 'tries' | 'runs' | 'score' | 'finished'> {
  const latest: Try = {
    move: source,
    ...(!verdict.right && { mistake: verdict.mistake }),
    ...(attempt.revealed && { afterReveal: true }),
    ...(language !== 'javascript' && { language }),
    ...(arranged ? { arranged } : afterLines && { afterLines }),
  };
  const earlier = attempt.tries.flatMap((each): Try[] => {
    if (languageOf(each) !== language) return [each];
    if (each.mistake) return [{ ...each, move: null }];
    return verdict.right && each.arranged === latest.arranged ? [] : [each];
  });
  let textless = 0;
  const kept = earlier.filter(({ move }) => move !== null || ++textless < WRONG_TRIES_KEPT);
  const tries = [...kept, latest];
  const finished = tries.some(({ mistake }) => !mistake);
  const runs = (attempt.runs ?? attempt.tries.length) + 1;
  return { tries, runs, finished, score: Number(finished) };
}
