import { InputError } from '../../lib/input-error.ts';
import type {
  CallContext,
  CallingBack,
  CallReply,
  CallRequest,
  CourseFunction,
} from '../../lib/notebook/course/types.ts';
import { atLine } from '../faults.ts';
import {
  Damaged,
  type CellFault,
  type Engine,
  type EngineState,
  type SourceCell,
} from './engine.ts';
import { textOf } from './faults.ts';
import { readJson, writeJson } from './json.ts';
import { withSource } from './trace-source.ts';

/** Each level also takes some of the browser's own stack. */
const MAX_DEPTH = 8;

/** The cell that is running, and what it has done outside the interpreter so far. */
export interface RunningCell extends Omit<CallContext, 'seed'> {
  /** From the top, down to this one. */
  readonly cells: readonly SourceCell[];
  /** A recent state, to share pages with. */
  readonly earlier: EngineState;
  seeds: number;
  quiet: boolean;
  tracing: boolean;
  depth: number;
}

const isCallingBack = (result: unknown): result is CallingBack =>
  Object.prototype.toString.call(result) === '[object Generator]';

/** Spreads 1, 2, 3… over 32 bits, and never gives one number twice. */
const seedNumber = (count: number): number => Math.imul(count, 0x9e3779b1) >>> 0;

/** Calls the learner's functions for one call of a course function. */
class Callbacks {
  readonly #engine: Engine;
  readonly #cell: RunningCell;
  /** Copying the memory for each call would be slow, so one that is stopped undoes them all. */
  #beforeLimited: EngineState | undefined;

  constructor(engine: Engine, cell: RunningCell) {
    this.#engine = engine;
    this.#cell = cell;
  }

  serve({ call, args, limited = false, quiet = false, trace = false }: CallRequest): CallReply {
    const [engine, cell, argsJson] = [this.#engine, this.#cell, writeJson(args)];
    if (limited) this.#beforeLimited ??= engine.save(cell.earlier);
    const before = trace &&
      !cell.tracing && { state: engine.save(cell.earlier), seeds: cell.seeds };
    const outcome = this.#keepingQuiet(quiet, () => engine.call(call.$function, argsJson, limited));
    const fault = 'fault' in outcome ? outcome.fault : undefined;
    if (fault?.damaged) {
      if (!this.#beforeLimited || !limited) throw new Damaged(fault);
      engine.restore(this.#beforeLimited);
    }
    const reply =
      'json' in outcome
        ? { answer: (readJson(outcome.json) as CallReply | null)?.answer }
        : {
            error: atLine(outcome.fault.frames.at(-1)?.line, textOf(outcome.fault)),
            stopped: outcome.fault.kind !== 'error',
          };
    if (!before) return reply;

    const after = { state: engine.save(before.state), seeds: cell.seeds };
    this.#goTo(before);
    cell.tracing = true;
    try {
      const recorded = this.#keepingQuiet(true, () =>
        engine.trace(call.$function, argsJson, fault && this.#asInTrace(fault)),
      );
      return recorded ? { ...reply, traced: withSource(recorded, cell.cells) } : reply;
    } finally {
      cell.tracing = false;
      this.#goTo(after);
    }
  }

  #goTo({ state, seeds }: { state: EngineState; seeds: number }): void {
    this.#engine.restore(state);
    this.#cell.seeds = seeds;
  }

  #asInTrace(fault: CellFault): Parameters<Engine['trace']>[2] {
    const frame = fault.frames.at(-1);
    const line = frame && (this.#cell.cells[frame.cell]?.linesAbove ?? 0) + frame.line;
    return { kind: fault.kind, message: textOf(fault), line };
  }

  #keepingQuiet<T>(quiet: boolean, action: () => T): T {
    const wasQuiet = this.#cell.quiet;
    this.#cell.quiet ||= quiet;
    try {
      return action();
    } finally {
      this.#cell.quiet = wasQuiet;
    }
  }
}

export function callCourse(
  run: CourseFunction,
  args: readonly unknown[],
  engine: Engine,
  cell: RunningCell,
): unknown {
  if (cell.depth === MAX_DEPTH) {
    throw new InputError(`Course functions can be inside one another only ${MAX_DEPTH} deep.`);
  }
  const { language, files, sandboxes, choices, show } = cell;
  let seed: number | undefined;
  const context: CallContext = {
    ...{ language, files, sandboxes, choices, show },
    // Counted only when it is read, so that adding a table or a chart changes no later result.
    get seed() {
      return (seed ??= seedNumber(++cell.seeds));
    },
  };
  cell.depth++;
  try {
    const result = run(args, context);
    if (!isCallingBack(result)) return result;
    const callbacks = new Callbacks(engine, cell);
    let next = result.next();
    while (!next.done) next = result.next(callbacks.serve(next.value));
    return next.value;
  } finally {
    cell.depth--;
  }
}
