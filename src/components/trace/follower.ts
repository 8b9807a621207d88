import type { Component } from 'svelte';
import type { TraceReader, TraceState } from '$lib/program-trace/reader.ts';

/** A learner's run, and the step of it that is on show. */
export interface RunProps {
  reader: TraceReader;
  state: TraceState;
  /** The program's text, which helps to tell what its numbers mean. */
  source?: string;
}

/** A chapter's drawing that follows a program's variables. It loads with the first traced run. */
export interface Follower {
  load(): Promise<{ default: Component<RunProps> }>;
  /** What it needs besides the run: the level, the floor plan, the picture. */
  readonly props: object;
}

export function follower<Props extends RunProps>(
  load: () => Promise<{ default: Component<Props> }>,
  props: NoInfer<Omit<Props, keyof RunProps>>,
): Follower {
  return { load: load as Follower['load'], props };
}
