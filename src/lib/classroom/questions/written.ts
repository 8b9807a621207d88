import { blankAttempt, type Attempt, type ExerciseRecord } from '../../progress/record.ts';

export const MAX_ANSWER = 4000;
const VERSIONS_KEPT = 5;

/** A written answer is an attempt whose one move is its text, and whose `at` is its last edit. */
type Version = Pick<Attempt, 'at' | 'tries'>;

function textOf({ tries }: Version): string {
  const move = tries.at(-1)?.move;
  return typeof move === 'string' ? move.slice(0, MAX_ANSWER) : '';
}

export interface WrittenAnswer {
  /** The version that was edited last. Empty if there is none. */
  readonly text: string;
  /** Versions written apart from it, as on another device, that say something it does not. */
  readonly others: readonly string[];
}

export function writtenAnswer(versions: readonly Version[]): WrittenAnswer {
  const [text = '', ...earlier] = versions
    .filter(({ tries }) => tries.length > 0)
    .map((version) => ({ at: version.at, text: textOf(version) }))
    .sort((a, b) => b.at - a.at || (a.text < b.text ? 1 : -1))
    .map((version) => version.text);
  const others = [...new Set(earlier)].filter((other) => !text.includes(other.trim()));
  return { text, others: others.slice(0, VERSIONS_KEPT) };
}

export const isAnswered = ({ text }: WrittenAnswer): boolean => text.trim() !== '';

/** The record that holds just these versions. The answer is the newest, whatever the clocks say. */
export function recordOfAnswer(
  answer: WrittenAnswer,
  before: ExerciseRecord,
  { learnerSeed, id, now }: { learnerSeed: number; id: string; now: number },
): ExerciseRecord {
  const version = (text: string, at: number, finished: boolean): Attempt => ({
    ...blankAttempt(learnerSeed, id, 0, at),
    tries: [{ move: text }],
    finished,
  });
  const newest = before.attempts.reduce((latest, { at }) => Math.max(latest, at + 1), now);
  const timeOf = (text: string): number =>
    before.attempts.find((attempt) => textOf(attempt) === text)?.at ?? 0;
  return {
    attempts: [
      ...answer.others.map((text) => version(text, timeOf(text), false)),
      version(answer.text, newest, isAnswered(answer)),
    ],
  };
}
