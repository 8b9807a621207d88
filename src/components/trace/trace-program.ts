import type { Component } from 'svelte';
import type { Job, JobResult, RunProgram } from '$lib/exercise/program.ts';
import type { WrongStep } from '$lib/exercise/types.ts';
import { openingOf, type Opening } from '$lib/program-trace/opening.ts';
import { TraceReader } from '$lib/program-trace/reader.ts';
import type { Follower, RunProps } from './follower.ts';

export interface TracedRun {
  readonly source: string;
  readonly reader: TraceReader;
  readonly opening: Opening;
  /** The steps at which the returned list grows or changes. */
  readonly keySteps: ReadonlySet<number>;
  readonly Drawing?: Component<RunProps>;
  readonly drawingProps?: object;
}

export interface TraceRequest extends Pick<Job, 'source' | 'functionName'> {
  readonly args: readonly unknown[];
  readonly follow?: Follower;
  readonly failedTest?: boolean;
  readonly isWrong?: (answer: unknown) => boolean;
  readonly wentWrong?: (
    reader: TraceReader,
    source: string,
  ) => Promise<WrongStep | undefined> | undefined;
}

const MOST_KEY_STEPS = 300;

export function stepsThatChange(
  { trace }: Pick<JobResult, 'trace'>,
  id: number | undefined,
): Set<number> {
  const steps = (trace?.steps ?? []).flatMap(([, , ...changes], step) =>
    changes.some((change) => change[0] === 'splice' && change[1] === id) ? [step] : [],
  );
  return new Set(steps.length > MOST_KEY_STEPS ? [] : steps);
}

/** Runs a program once and keeps its steps. One that cannot be read has none. */
export async function traceProgram(
  { args, follow, isWrong: judge, wentWrong, failedTest, ...program }: TraceRequest,
  run: RunProgram,
): Promise<{ result: Omit<JobResult, 'trace'>; traced?: TracedRun }> {
  const [whole, drawing] = await Promise.all([
    run({ ...program, calls: [args], trace: true }),
    follow?.load(),
  ]);
  const { trace, ...result } = whole;
  if (!trace?.steps.length || result.fault?.kind === 'missing') return { result };

  const reader = new TraceReader(trace);
  const isWrong = !result.fault && judge?.(result.answers[0]);
  const mistake = isWrong ? await wentWrong?.(reader, program.source) : undefined;
  const opening = openingOf(reader, { fault: result.fault, mistake, failedTest });
  const keySteps = stepsThatChange(whole, reader.returnedId);
  if (opening.remark) keySteps.add(opening.remark.step);
  const shown = { Drawing: drawing?.default, drawingProps: follow?.props };
  return { result, traced: { source: program.source, reader, opening, keySteps, ...shown } };
}
