import { isReference, type ProgramTrace, type Value } from '../lib/program-trace/format.ts';
import { TraceReader, type TraceState } from '../lib/program-trace/reader.ts';
import { toJson, toText } from '../lib/program-trace/values.ts';
import { say } from './output.ts';

const CODE_WIDTH = 44;

function* statesOf(trace: ProgramTrace): Generator<TraceState> {
  const reader = new TraceReader(trace);
  for (let at = 0; at < reader.length; at++) yield reader.at(at);
}

/** The globals and the running function's own, without the functions. */
function variablesOf(state: TraceState): [string, Value][] {
  const { frames } = state;
  const inView = new Map([...frames[0].variables, ...frames[frames.length - 1].variables]);
  return [...inView].filter(
    ([, value]) => !isReference(value) || state.object(value[0])?.kind !== 'function',
  );
}

/** A line for each step: the code, and the variables that differ from the step before. */
export function sayTrace(trace: ProgramTrace, source: string): void {
  const lines = source.replaceAll('\t', '    ').split('\n');
  let before: string[] = [];
  for (const state of statesOf(trace)) {
    const now = variablesOf(state).map(([name, value]) => `${name} = ${toText(value, state)}`);
    const notes = now.filter((each) => !before.includes(each));
    if (state.event === 'return') notes.push(`returns ${toText(state.value ?? null, state)}`);
    const code = (lines[state.line - 1] ?? '').padEnd(CODE_WIDTH);
    say(`${String(state.line).padStart(4)}  ${code}  ${notes.join(', ')}`.trimEnd());
    before = now;
  }
}

/** A step at a time, because a long trace can be too large for one string. */
export async function writeJsonWithTrace(result: object, trace?: ProgramTrace): Promise<void> {
  const write = (text: string): Promise<unknown> =>
    new Promise((resolve) => process.stdout.write(text, resolve));
  await write(`${JSON.stringify(result).slice(0, -1)},"trace":[`);
  for (const state of trace ? statesOf(trace) : []) {
    const variables = variablesOf(state).map(([name, value]) => [name, toJson(value, state)]);
    const step = JSON.stringify({ line: state.line, variables: Object.fromEntries(variables) });
    if (await write(state.index > 0 ? `,${step}` : step)) return;
  }
  await write(']}\n');
}
