import type { Component } from 'svelte';
import type { RunProps } from '$components/trace/follower.ts';
import { stepsThatChange, type TracedRun } from '$components/trace/trace-program.ts';
import TraceViewer from '$components/trace/TraceViewer.svelte';
import type { StepsOutput } from '$lib/notebook/outputs.ts';
import type { ProgramTrace } from '$lib/program-trace/format.ts';
import { openingOf } from '$lib/program-trace/opening.ts';
import { TraceReader } from '$lib/program-trace/reader.ts';
import { storedName } from './stored-name.ts';

const followers = import.meta.glob<{ default: Component<RunProps> }>(
  '../../*/notebook/*Follower.svelte',
);

export async function openTrace(
  trace: ProgramTrace,
  source: string,
  follower: StepsOutput['follower'],
): Promise<{ TraceViewer: typeof TraceViewer; traced: TracedRun }> {
  const path = Object.keys(followers).find((each) => storedName(each) === follower?.name);
  const reader = new TraceReader(trace);
  const traced: TracedRun = {
    source,
    reader,
    opening: openingOf(reader, { failedTest: trace.steps.at(-1)?.[0] === 'error' }),
    keySteps: stepsThatChange({ trace }, reader.returnedId),
    Drawing: path ? (await followers[path]()).default : undefined,
    drawingProps: { data: follower?.data },
  };
  return { TraceViewer, traced };
}
