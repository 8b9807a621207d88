import { judgeBuild, replayBuilds, replaySteps, workedAnswer } from '../../exercise/replay.ts';
import type { JudgedMove } from '../../exercise/replay.ts';
import type { BreakExercise, StepExercise } from '../../exercise/types.ts';
import type { Example } from './common-mistakes.ts';

/** One half of a slide. For “Break it”, `move` is the build. */
export interface Side {
  readonly done: readonly unknown[];
  readonly move?: unknown;
  /** The answer in words, once it has been shown. */
  readonly said?: string;
}

export interface MoveFrame {
  /** A clicker passes over `before` and `after`. */
  readonly label: 'before' | 'ask' | 'wrong' | 'why' | 'right' | 'after';
  readonly question: string;
  readonly sentence: string;
  readonly wrong: Side;
  readonly right: Side;
}

const wrongAt = (judged: readonly JudgedMove<unknown>[], place: number): JudgedMove<unknown> =>
  judged.filter(({ verdict }) => !verdict.right)[place];

function contrast(
  { question, start }: { question: string; start: Side },
  [wrong, whyWrong]: readonly [Side, string],
  [right, whyRight]: readonly [Side, string],
): MoveFrame[] {
  return [
    { label: 'ask', question, sentence: 'What do you think?', wrong: start, right: start },
    { label: 'wrong', question, sentence: 'What is wrong with this answer?', wrong, right: start },
    { label: 'why', question, sentence: `✗ ${whyWrong}`, wrong, right: start },
    { label: 'right', question, sentence: `✓ ${whyRight}`, wrong, right },
  ];
}

/** The student's right moves, then their wrong one, and beside it a right one and the rest. */
export function stepFrames(
  exercise: StepExercise<unknown, unknown>,
  { attempt, place }: Example,
): MoveFrame[] {
  const instance = exercise.generate(attempt.seed);
  const { judged } = replaySteps(exercise, instance, attempt.tries);
  const slip = wrongAt(judged, place);
  const say = ({ done, move }: JudgedMove<unknown>): string =>
    exercise.describe(instance, done, move);
  const ask = ({ done }: JudgedMove<unknown>): string => exercise.question(instance, done);
  const wrong = { done: slip.done, move: slip.move, said: say(slip) };
  const [fix, ...rest] = workedAnswer(exercise, instance, slip.done);
  const after = (step: JudgedMove<unknown>): Side => ({
    done: [...step.done, step.move],
    said: say(step),
  });
  const asked = { question: ask(slip), start: { done: slip.done } };
  // A prediction's next question may have another picture, so its board stays where it is.
  const isPrediction = exercise.kind === 'predict';
  const right = isPrediction && rest.length > 0 ? { done: slip.done, said: say(fix) } : after(fix);
  const middle = contrast(asked, [wrong, slip.verdict.message], [right, fix.verdict.message]);
  if (isPrediction) return middle;

  const before = judged
    .filter(({ verdict }) => verdict.right)
    .slice(0, slip.done.length)
    .map((step): MoveFrame => {
      const [side, sentence] = [{ done: step.done }, `“${say(step)}” was right.`];
      return { label: 'before', question: ask(step), sentence, wrong: side, right: side };
    });
  const later = rest.map((step): MoveFrame => {
    return {
      label: 'after',
      question: ask(step),
      sentence: `✓ ${step.verdict.message}`,
      wrong,
      right: after(step),
    };
  });
  return [...before, ...middle, ...later];
}

export function buildFrames(
  exercise: BreakExercise<unknown, unknown>,
  { attempt, place }: Example,
): MoveFrame[] {
  const instance = exercise.generate(attempt.seed);
  const slip = wrongAt(replayBuilds(exercise, instance, attempt.tries).judged, place);
  const model = exercise.modelBuild(instance);
  const side = (move: unknown): Side => ({
    done: [],
    move,
    said: exercise.describe(instance, move),
  });
  return contrast(
    { question: '', start: { done: [], move: exercise.start(instance) } },
    [side(slip.move), slip.verdict.message],
    [side(model), judgeBuild(exercise, instance, model).message],
  );
}
