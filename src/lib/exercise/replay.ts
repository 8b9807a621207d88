import * as v from 'valibot';
import type { Attempt, Try } from '../progress/record.ts';
import { wrong, type BreakExercise, type StepExercise, type Verdict } from './types.ts';

export interface JudgedMove<Move> {
  /** The right moves before this one. */
  readonly done: readonly Move[];
  readonly move: Move;
  readonly verdict: Verdict;
}

export interface Replay<Move> {
  readonly judged: readonly JudgedMove<Move>[];
  readonly done: readonly Move[];
  readonly finished: boolean;
  readonly score: number;
}

const MAX_STEPS = 200;
export const WRONG_TRIES_KEPT = 10;

/** The model's moves from here to the end, each with the grader's reason. */
export function workedAnswer<Instance, Move>(
  exercise: StepExercise<Instance, Move>,
  instance: Instance,
  from: readonly Move[] = [],
): JudgedMove<Move>[] {
  const judged: JudgedMove<Move>[] = [];
  for (let done = from; done.length < MAX_STEPS;) {
    const move = exercise.modelMove(instance, done);
    if (move === undefined) return judged;
    judged.push({ done, move, verdict: exercise.judge(instance, done, move) });
    done = [...done, move];
  }
  throw new Error(`${exercise.id} does not end within ${MAX_STEPS} steps.`);
}

/** Scores the share of steps that were right at the first try, before the answer was shown. */
export function replaySteps<Instance, Move>(
  exercise: StepExercise<Instance, Move>,
  instance: Instance,
  tries: readonly Try[],
): Replay<Move> {
  const judged: JudgedMove<Move>[] = [];
  let done: readonly Move[] = [];
  let earned = 0;
  let isFirstTry = true;
  for (const { move: raw, afterReveal } of tries) {
    if (exercise.modelMove(instance, done) === undefined) break;
    const parsed = v.safeParse(exercise.move, raw);
    if (!parsed.success) {
      isFirstTry = false;
      continue;
    }
    const move = parsed.output;
    const verdict = exercise.judge(instance, done, move);
    judged.push({ done, move, verdict });
    if (verdict.right && isFirstTry && !afterReveal) earned++;
    if (verdict.right) done = [...done, move];
    isFirstTry = verdict.right;
  }
  const left = workedAnswer(exercise, instance, done).length;
  return { judged, done, finished: left === 0, score: earned / (done.length + left) };
}

export function judgeBuild<Instance, Build>(
  exercise: BreakExercise<Instance, Build>,
  instance: Instance,
  build: unknown,
): Verdict {
  const parsed = v.safeParse(exercise.build, build);
  return parsed.success
    ? exercise.judge(instance, parsed.output)
    : wrong('out-of-bounds', 'That is outside the limits of this exercise. Try a smaller one.');
}

/** Scores 1 once a build passes, however many tries it took, unless the answer was shown first. */
export function replayBuilds<Instance, Build>(
  exercise: BreakExercise<Instance, Build>,
  instance: Instance,
  tries: readonly Try[],
): Replay<Build> {
  const readable = tries.filter(({ move }) => v.is(exercise.build, move));
  const judged = readable.map(({ move }) => ({
    done: [],
    move: v.parse(exercise.build, move),
    verdict: judgeBuild(exercise, instance, move),
  }));
  const done = judged.filter(({ verdict }) => verdict.right).map(({ move }) => move);
  const earned = judged.some(({ verdict }, index) => verdict.right && !readable[index].afterReveal);
  return { judged, done, finished: done.length > 0, score: Number(earned) };
}

/** The tries with one more. Of a long run of wrong ones, the first and the latest are kept. */
export function withTry({ tries, revealed }: Attempt, move: unknown, verdict: Verdict): Try[] {
  const wrongInARow = tries.length - 1 - tries.findLastIndex(({ mistake }) => !mistake);
  const kept = !verdict.right && wrongInARow >= WRONG_TRIES_KEPT ? tries.slice(0, -1) : tries;
  return [
    ...kept,
    {
      move,
      ...(!verdict.right && { mistake: verdict.mistake }),
      ...(revealed && { afterReveal: true }),
    },
  ];
}
