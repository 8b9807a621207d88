// One run of a learner's program, in either language. It is plain JSON, and is never stored.
import type { Language } from '../exercise/program.ts';

export const TRACE_LIMITS = {
  steps: 100_000,
  /** The values in all the steps' changes together. A run that needs more keeps its beginning. */
  values: 600_000,
  /** The items, or the entries, kept of one object. A `size` change gives the true count. */
  items: 1000,
  /** The characters kept of one string, which then ends in "…". */
  characters: 200,
} as const;

/** `[id]` is an object on the heap. Ids count up from 0, and are never used twice. */
export type Reference = readonly [id: number];

/** What JSON cannot hold, as its language spells it: `undefined`, `inf`, `10n`, `range(0, 3)`. */
export interface Spelled {
  readonly text: string;
}

export type Value = null | boolean | number | string | Reference | Spelled;

/**
 * A `dict` is also a `Map`, and an `object` is a plain object or an instance of a class. The items
 * of these two are key, value, key, value… A `function` has no items.
 */
export type ObjectKind = 'list' | 'tuple' | 'set' | 'deque' | 'dict' | 'object' | 'function';

export type Change =
  /** Opens a frame. Frame 0 holds the globals, and is open from the start. */
  | readonly ['push', functionName: string]
  /** Closes the top frame: in the step after its `return`, or once an error has passed it. */
  | readonly ['pop']
  | readonly ['set', frame: number, name: string, value: Value]
  | readonly ['unset', frame: number, name: string]
  /** An empty object, before anything refers to it. `name` is a function's, or its class's. */
  | readonly ['new', id: number, kind: ObjectKind, name?: string]
  | readonly ['splice', id: number, at: number, removed: number, ...added: Value[]]
  /** The true count of items or entries, each time that it changes while some are left out. */
  | readonly ['size', id: number, size: number]
  | readonly ['print', line: string]
  /** What a `return` step returns or yields, or an `error` step's message. */
  | readonly ['value', value: Value];

/** A `line` is about to run. A `call` has just opened its frame, and a `return` still shows it. */
export type StepEvent = 'line' | 'call' | 'return' | 'error';

/** The changes lead from the step before to this one. Lines count from 1. */
export type Step = readonly [event: StepEvent, line: number, ...changes: Change[]];

export interface ProgramTrace {
  readonly language: Language;
  /** The program's top level, and then the call. Only the last step can be an `error`. */
  readonly steps: readonly Step[];
  /** The call's arguments, and its first step, which holds them as they were given. */
  readonly input?: { readonly step: number; readonly args: readonly Value[] };
  /** What the call returned. A trace that is cut short may lack it. */
  readonly returned?: Value;
  /** True if the run went on after the last step. */
  readonly cutShort: boolean;
}

export const isReference = (value: Value | undefined): value is Reference => Array.isArray(value);

export const hasKeys = (kind: ObjectKind): boolean => kind === 'dict' || kind === 'object';
