import { isAttempted, versionsByAttempt, type Attempt } from '../progress/record.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
/** Doing something twice in one sitting says little about remembering it. */
const SITTING = 12 * HOUR;
/** How long a right answer is trusted, after being right on one day, on two days, and so on. */
const DAYS_TRUSTED = [3, 7, 16, 35, 80];

/** What a learner's attempts say about one exercise. */
export type Standing =
  | { readonly kind: 'untried' }
  | { readonly kind: 'unfinished'; readonly at: number }
  | { readonly kind: 'right'; readonly at: number; readonly dueAt: number }
  | {
      readonly kind: 'missed';
      readonly at: number;
      readonly dueAt: number;
      readonly score: number;
      readonly sawAnswer: boolean;
      /** The kind made most often since it was last right. */
      readonly mistake?: string;
      readonly lastRightAt?: number;
    };

const isRight = ({ score }: Attempt): boolean => score >= 1;
const mistakesIn = ({ tries }: Attempt): string[] => tries.flatMap(({ mistake }) => mistake ?? []);
const isMissed = (attempt: Attempt): boolean =>
  !isRight(attempt) && Boolean(attempt.finished || attempt.revealed || mistakesIn(attempt).length);

function commonest(items: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** `attempts` may come from practice and from homework, in any order. */
export function standingOf(attempts: readonly Attempt[]): Standing {
  const begun = versionsByAttempt(attempts.filter(isAttempted))
    .map((versions) => versions.reduce((a, b) => (b.score > a.score ? b : a)))
    .sort((a, b) => a.at - b.at);
  const judged = begun.filter((attempt) => isRight(attempt) || isMissed(attempt));
  const last = judged.at(-1);
  if (!last) {
    const at = begun.at(-1)?.at;
    return at === undefined ? { kind: 'untried' } : { kind: 'unfinished', at };
  }
  const runStart = judged.map(isRight).lastIndexOf(!isRight(last)) + 1;
  const run = judged.slice(runStart);
  if (!isRight(last)) {
    return {
      kind: 'missed',
      at: last.at,
      dueAt: last.at + SITTING,
      score: last.score,
      sawAnswer: last.revealed === true,
      mistake: commonest(run.flatMap(mistakesIn)),
      lastRightAt: judged[runStart - 1]?.at,
    };
  }
  let [days, counted] = [0, -Infinity];
  for (const { at } of run) if (at - counted >= SITTING) [days, counted] = [days + 1, at];
  const trusted = DAYS_TRUSTED[Math.min(days, DAYS_TRUSTED.length) - 1] * DAY;
  return { kind: 'right', at: last.at, dueAt: last.at + trusted };
}
