import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { endNodeInterpreter, runInNode } from '../src/interpreter/in-node.ts';
import type { Job } from '../src/lib/exercise/program.ts';
import { TRACE_LIMITS, type ProgramTrace } from '../src/lib/program-trace/format.ts';
import { TraceReader } from '../src/lib/program-trace/reader.ts';
import { toText } from '../src/lib/program-trace/values.ts';
import { formatNumber } from '../src/lib/words.ts';
import { milliseconds, showTime } from './measure.ts';
import type { Row, Suite } from './suite.ts';

const FRAME_MILLISECONDS = 16;
const MAX_MEGABYTES = 100;
const SAMPLES = 200;

const PROGRAMS = {
  'an insertion sort': `function f(list) {
    for (let i = 1; i < list.length; i++) {
      for (let j = i; j > 0 && list[j - 1].end > list[j].end; j--) {
        [list[j - 1], list[j]] = [list[j], list[j - 1]];
      }
    }
    return list;
  }`,
  'recursion that makes objects': `function f(list, depth = 16) {
    if (depth === 0) return { leaves: [1] };
    const left = f(list, depth - 1);
    return { leaves: [left.leaves[0] + f(list, depth - 1).leaves[0]] };
  }`,
};
const segments = Array.from({ length: 400 }, (_, at) => ({ start: 0, end: 400 - at }));

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** What `make` returns, and the memory that it holds on to. */
function weigh<Kept>(make: () => Kept): { kept: Kept; megabytes: number } {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const kept = make();
  collectGarbage();
  return { kept, megabytes: (process.memoryUsage().heapUsed - before) / 2 ** 20 };
}

/** All that a viewer asks of one step. */
function show(reader: TraceReader, index: number): string[] {
  const state = reader.at(index);
  return state.frames.flatMap(({ variables }) =>
    [...variables.values()].map((value) => toText(value, state)),
  );
}

async function timed(job: Job): Promise<{ trace?: ProgramTrace; time: number }> {
  const started = performance.now();
  const { trace } = await runInNode(job);
  return { trace, time: performance.now() - started };
}

async function rowsFor(name: string, source: string): Promise<Row[]> {
  const job = { source, functionName: 'f', calls: [[segments]] };
  await runInNode(job);
  const plain = await timed(job);
  const { trace, time } = await timed({ ...job, trace: true });
  if (trace?.steps.length !== TRACE_LIMITS.steps)
    throw new Error(`The trace of ${name} is not full.`);

  const { kept: reader, megabytes } = weigh(() => new TraceReader(structuredClone(trace)));
  const places = Array.from(
    { length: SAMPLES },
    (_, at) => ((at + 1) * reader.length) / SAMPLES - 1,
  );
  const seek = (index: number): number => {
    const started = performance.now();
    show(reader, index);
    return performance.now() - started;
  };
  // The reader keeps nothing from a seek, so a second try only leaves out the machine's own pauses.
  const slowest = Math.max(...places.map((index) => Math.min(seek(index), seek(index))));
  const copies = weigh(() => places.map(() => structuredClone(segments)));
  return [
    {
      measure: `Recording 100,000 steps of ${name}`,
      result: showTime(time),
      baseline: `${showTime(plain.time)} for the whole run, untraced`,
    },
    {
      measure: `The slowest of ${SAMPLES} seeks in it`,
      result: showTime(slowest),
      baseline: `${showTime(milliseconds(() => new TraceReader(trace)))} to read it from the start`,
      target: { text: 'under a frame', met: slowest < FRAME_MILLISECONDS },
    },
    {
      measure: 'Its memory, with the reader',
      result: `${formatNumber(megabytes)} MB`,
      baseline: `${formatNumber((copies.megabytes * reader.length) / SAMPLES)} MB to copy the input at each step, from ${SAMPLES} copies`,
      target: { text: `under ${MAX_MEGABYTES} MB`, met: megabytes < MAX_MEGABYTES },
    },
  ];
}

export const suite: Suite = async () => {
  const rows = [];
  try {
    for (const [name, source] of Object.entries(PROGRAMS))
      rows.push(...(await rowsFor(name, source)));
  } finally {
    endNodeInterpreter();
  }
  return rows;
};
