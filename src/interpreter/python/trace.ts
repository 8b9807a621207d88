import * as v from 'valibot';
import type { Fault, Job } from '../../lib/exercise/program.ts';
import {
  TRACE_LIMITS,
  type Change,
  type ProgramTrace,
  type Step,
} from '../../lib/program-trace/format.ts';
import { TraceReader } from '../../lib/program-trace/reader.ts';
import { Stopped } from '../faults.ts';
import { ask } from './ask.ts';
import type { Machine } from './machine.ts';
import { printedLines, splitLines } from './output.ts';
import type { FreshPython } from './runtime.ts';

const TRACE_STREAM = 3;
/** For the program and the tracer together. A run that needs more keeps its beginning. */
const MAX_TRACING_STEPS = 1_500_000_000;
const MAX_STEP_BYTES = 10_000_000;
const MAX_TRACE_BYTES = 40_000_000;

// A program can write to the stream too, and its trace may be opened by a teacher.
const Index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TRACE_LIMITS.values));
const Plain = [v.number(), v.string(), v.boolean(), v.null()];
const Value = v.union([...Plain, v.strictTuple([Index]), v.object({ text: v.string() })]);
const Kind = v.picklist(['list', 'tuple', 'set', 'deque', 'dict', 'object', 'function']);
const CHANGES = new Map<unknown, v.GenericSchema>([
  ['push', v.tuple([v.any(), v.string()])],
  ['pop', v.any()],
  ['set', v.tuple([v.any(), Index, v.string(), Value])],
  ['unset', v.tuple([v.any(), Index, v.string()])],
  ['new', v.tuple([v.any(), Index, Kind, v.optional(v.string())])],
  ['splice', v.tupleWithRest([v.any(), Index, Index, Index], Value)],
  ['size', v.tuple([v.any(), Index, v.number()])],
  ['value', v.tuple([v.any(), Value])],
]);
const AnyChange = v.custom<Change>(
  (change) => Array.isArray(change) && v.is(CHANGES.get(change[0]) ?? v.never(), change),
);
const AnyStep = v.tupleWithRest([v.picklist(['line', 'call', 'return']), Index], AnyChange);
const Note = v.partial(
  v.object({
    args: v.array(Value),
    returned: Value,
    last: v.array(AnyChange),
    failed: v.boolean(),
  }),
);

const valuesIn = (change: Change): number => (change[0] === 'splice' ? change.length - 3 : 1);

/** Gathers what `harness/tracer.py` sends. */
class Recording {
  readonly steps: Step[] = [];
  notes: Pick<ProgramTrace, 'input' | 'returned'> = {};
  /** What has happened since the last step. */
  pending: Change[] = [];
  cutShort = false;
  tracerFailed = false;
  #values = 0;
  #bytes = 0;

  hear(line: string): void {
    if (this.cutShort) return;
    try {
      this.#bytes += line.length;
      const message: unknown = JSON.parse(line);
      if (Array.isArray(message)) this.#addStep(v.parse(AnyStep, message));
      else this.#addNote(v.parse(Note, message));
    } catch {
      this.cutShort = true;
    }
  }

  #addStep([event, line, ...changes]: Step): void {
    for (const change of changes) this.#values += valuesIn(change);
    this.cutShort =
      this.steps.length === TRACE_LIMITS.steps ||
      this.#values > TRACE_LIMITS.values ||
      this.#bytes > MAX_TRACE_BYTES;
    if (!this.cutShort) this.steps.push([event, line, ...changes, ...this.pending.splice(0)]);
  }

  #addNote({ args, returned, last, failed = false }: v.InferOutput<typeof Note>): void {
    if (args) this.notes = { input: { step: this.steps.length, args } };
    if (returned !== undefined) this.notes = { ...this.notes, returned };
    if (last) this.pending.push(...last);
    this.tracerFailed ||= failed;
  }
}

function record(freshPython: FreshPython, run: (machine: Machine) => void): Recording {
  const recording = new Recording();
  const printed = printedLines((line) => recording.pending.push(['print', line]));
  const messages = splitLines(MAX_STEP_BYTES, (line) => recording.hear(line));
  const machine = freshPython((stream, bytes) => {
    (stream === TRACE_STREAM ? messages : printed).write(bytes);
    if (recording.cutShort) machine.allow(0);
  });
  const attempt = (action: () => unknown): void => {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.fault.kind === 'steps') recording.cutShort = true;
    }
  };
  machine.allow(MAX_TRACING_STEPS);
  ask(machine, 'trace', [TRACE_LIMITS.items, TRACE_LIMITS.characters]);
  attempt(() => run(machine));
  if (!recording.cutShort) attempt(() => ask(machine, 'untrace'));
  printed.end();
  return recording;
}

function isReadable(trace: ProgramTrace): boolean {
  try {
    new TraceReader(trace).at(trace.steps.length - 1);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs the job again, with the tracer on. The first run has already given its answers and its
 * `fault`, so tracing changes no result, and this run can stop as soon as the trace is full.
 */
export function traceOf(
  freshPython: FreshPython,
  { calls }: Pick<Job, 'calls'>,
  load: (machine: Machine) => void,
  fault: Fault | undefined,
): ProgramTrace | undefined {
  const { steps, notes, pending, cutShort, tracerFailed } = record(freshPython, (machine) => {
    load(machine);
    if (calls.length === 0) return;
    ask(machine, 'give', calls[0]);
    ask(machine, 'call');
  });
  const last = steps.at(-1);
  if (!last) return undefined;
  // The tracer is the first to notice that the stack or the memory has run out.
  const lostSteps = tracerFailed && fault?.kind !== 'recursion' && fault?.kind !== 'memory';
  const isWhole = !cutShort && !lostSteps && !(fault && steps.length === TRACE_LIMITS.steps);
  if (isWhole && fault) {
    steps.push(['error', fault.line ?? last[1], ...pending, ['value', fault.message]]);
  } else if (isWhole) {
    steps[steps.length - 1] = [...last, ...pending.filter(([type]) => type === 'print')];
  }
  const input = notes.input && notes.input.step < steps.length ? notes.input : undefined;
  const trace = { language: 'python', steps, ...notes, input, cutShort: !isWhole } as const;
  return isReadable(trace) ? trace : undefined;
}
