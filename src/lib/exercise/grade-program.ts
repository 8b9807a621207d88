import { TimedOut, type Fault, type RunProgram } from './program.ts';
import { right, wrong, type CodeExercise, type Verdict } from './types.ts';

export interface Grade<Input> {
  readonly verdict: Verdict;
  readonly failure?: { readonly input: Input; readonly answer: unknown; readonly fault?: Fault };
  /** Also where the program could not be loaded, and so no input failed. */
  readonly fault?: Fault;
  readonly logs: readonly string[];
}

const SHRINK_ROUNDS = 60;
const CANDIDATES_A_ROUND = 60;

const NO_ANSWER =
  'Your function gave no answer. Did you forget “return”? Printing an answer does not return it.';

/** Python's None arrives as null, which is a real answer in an exercise that sometimes wants it. */
function forgotToReturn<Input>(exercise: CodeExercise<Input>, answer: unknown): boolean {
  if (answer !== null) return answer === undefined;
  return allCases(exercise, 0).every((input) => exercise.modelAnswer(input) !== null);
}

async function tryInputs<Input>(
  exercise: CodeExercise<Input>,
  source: string,
  inputs: readonly Input[],
  run: RunProgram,
): Promise<Grade<Input>> {
  const calls = inputs.map((input) => exercise.args(input));
  const { functionName } = exercise;
  const { answers, fault, faultInCall, logs } = await run({ source, functionName, calls });
  for (const [index, answer] of answers.entries()) {
    const verdict = exercise.judge(inputs[index], answer);
    if (verdict.right) continue;
    const message = forgotToReturn(exercise, answer) ? NO_ANSWER : verdict.message;
    return { verdict: { ...verdict, message }, failure: { input: inputs[index], answer }, logs };
  }
  if (!fault) return { verdict: right(`All ${inputs.length} tests pass.`), logs };
  const failure = { input: inputs[answers.length], answer: undefined, fault };
  const tooSlow = faultInCall && fault.kind === 'steps' && exercise.tooSlow?.(failure.input);
  return {
    verdict: tooSlow ? wrong('too-slow', tooSlow) : wrong(fault.kind, fault.message),
    ...(faultInCall && { failure }),
    fault,
    logs,
  };
}

export function allCases<Input>(exercise: CodeExercise<Input>, seed: number): Input[] {
  return [...exercise.cases(seed), ...(exercise.addedCases ?? [])];
}

/** The mark. The learner's page and the teacher's both get it from here. */
export function gradeProgram<Input>(
  exercise: CodeExercise<Input>,
  seed: number,
  source: string,
  run: RunProgram,
): Promise<Grade<Input>> {
  return tryInputs(exercise, source, allCases(exercise, seed), run);
}

async function shrink<Input>(
  exercise: CodeExercise<Input>,
  source: string,
  grade: Grade<Input>,
  run: RunProgram,
): Promise<Grade<Input>> {
  // Each run of a program that meets a limit is slow, so those are shown as they are.
  const isQuickFailure = ({ failure }: Grade<Input>): boolean =>
    failure !== undefined && (failure.fault?.kind ?? 'error') === 'error';
  if (!grade.failure || !isQuickFailure(grade)) return grade;

  let smallest = grade.failure.input;
  for (let round = 0; round < SHRINK_ROUNDS; round++) {
    const candidates: Input[] = [];
    for (const candidate of exercise.shrink(smallest)) {
      if (candidates.push(candidate) === CANDIDATES_A_ROUND) break;
    }
    const smaller = await tryInputs(exercise, source, candidates, run);
    if (!smaller.failure || !isQuickFailure(smaller)) break;
    smallest = smaller.failure.input;
  }
  const alone = await tryInputs(exercise, source, [smallest], run);
  return alone.failure ? alone : grade;
}

/** The same failure on as small an input as can be found, with the logs of that input alone. */
export function shrinkFailure<Input>(
  exercise: CodeExercise<Input>,
  source: string,
  grade: Grade<Input>,
  run: RunProgram,
): Promise<Grade<Input>> {
  return shrink(exercise, source, grade, run).catch((error) => {
    if (error instanceof TimedOut) return grade;
    throw error;
  });
}
