import { pairRuns, type PairedStep, type RunOutline } from '$lib/classroom/follow-up/pair-runs.ts';
import { wrongProgram, type WrongProgram } from '$lib/classroom/follow-up/wrong-program.ts';
import type { Example } from '$lib/classroom/follow-up/common-mistakes.ts';
import { TimedOut, type RunProgram } from '$lib/exercise/program.ts';
import { runInBrowser } from '../../../interpreter/in-browser.ts';
import type { CodeView } from '../../exercise/host.ts';
import { traceOn } from '../../exercise/run-exercise.ts';
import type { TracedRun } from '../../trace/trace-program.ts';

export interface Comparison extends WrongProgram {
  readonly solution: string;
  /** Absent if the program never starts, or fails only on an input too large to follow. */
  readonly runs?: { wrong: TracedRun; right: TracedRun; steps: readonly PairedStep[] };
}

const LONGEST_INPUT = 2000;
/** Enough to see a loop go round. */
const STEPS_OF_A_LOOP = 40;

function outlineOf({ reader, opening, keySteps }: TracedRun): RunOutline {
  const first = reader.callStep ?? 0;
  const isEndless = opening.plays ?? reader.cutShort;
  const shown = (opening.remark?.step ?? first) + STEPS_OF_A_LOOP;
  return { first, last: Math.min(reader.length - 1, isEndless ? shown : Infinity), keySteps };
}

/** Undefined if no example can be shown without a name in it. */
export async function comparePrograms(
  view: CodeView<unknown>,
  examples: readonly Example[],
  names: readonly string[],
  signal: AbortSignal,
): Promise<Comparison | undefined> {
  const { definition } = view;
  const run: RunProgram = (job) => runInBrowser(job, { signal });
  const program = await wrongProgram(definition, examples, names, run);
  if (!program) return undefined;
  const { source, language, grade } = program;
  const { solution } = definition.languages[language];
  const still = { ...program, solution };
  if (!grade.failure) return still;
  const { input } = grade.failure;
  if (JSON.stringify(definition.args(input)).length > LONGEST_INPUT) return still;
  const trace = (text: string): Promise<TracedRun | undefined> =>
    traceOn(view, text, input, (job) => run({ ...job, language }), true).then(
      ({ traced }) => traced,
      (error) => (error instanceof TimedOut ? undefined : Promise.reject(error)),
    );
  const [wrong, right] = [await trace(source), await trace(solution)];
  if (!wrong || !right) return still;
  return { ...still, runs: { wrong, right, steps: pairRuns(outlineOf(wrong), outlineOf(right)) } };
}
