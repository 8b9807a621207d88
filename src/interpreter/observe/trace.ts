import type { AnyNode } from 'acorn';
import type { Fault, Job, JobResult } from '../../lib/exercise/program.ts';
import { TRACE_LIMITS, type ProgramTrace, type Step } from '../../lib/program-trace/format.ts';
import { MAX_CHECK_INS, STACK_BYTES, type Observer, type RunObserved } from '../execute.ts';
import { contains } from '../syntax.ts';
import { builtIns } from './built-ins.ts';
import { heapRuntime } from './heap-runtime.ts';
import { instrument, unusedName, type Probes } from './instrument.ts';
import { targetsOf, type Scope } from './scopes.ts';
import { traceRuntime, type TraceSetup } from './trace-runtime.ts';

/** Recording has its own limits, so this only ends a loop that takes no steps. */
const CHECK_INS_WHILE_RECORDING = 5 * MAX_CHECK_INS;
/** A run that outlasts its trace goes on for a while, to learn which object it returns. */
const CHECK_INS_AFTERWARDS = MAX_CHECK_INS / 4;
/** A slow device gets a shorter trace, and not the supervisor's last resort. No mark depends on it. */
const MAX_MILLISECONDS = 10_000;
/** A traced call holds more on the stack. */
const TRACED_STACK_BYTES = 2 * STACK_BYTES;

interface Report extends Pick<ProgramTrace, 'steps' | 'input' | 'returned'> {
  readonly ended?: boolean;
  readonly full?: true;
}

export function assignedBy(node: AnyNode): AnyNode[] {
  switch (node.type) {
    case 'AssignmentExpression':
    case 'ForInStatement':
    case 'ForOfStatement':
      return targetsOf(node.left);
    case 'UpdateExpression':
      return targetsOf(node.argument);
    case 'UnaryExpression':
      return node.operator === 'delete' ? targetsOf(node.argument) : [];
    default:
      return [];
  }
}

/** Wrapping the `a?.b` of `a?.b.c` would stop it from skipping the rest. */
const canWrap = (object: AnyNode): boolean =>
  object.type !== 'Super' && !contains(object, (node) => 'optional' in node && node.optional);

/** Scopes are numbered from `firstScope`, so that several scripts can share one list of them. */
export function tracingProbes(
  name: string,
  firstScope = 0,
): Probes & Pick<TraceSetup, 'scopes' | 'undeclared'> {
  const scopes: (readonly string[])[] = [[]];
  const places = new Map([['', 0]]);
  const undeclared: string[] = [];

  const frame = (depth: number): string => (depth === 0 ? `${name}.globals` : `${name}${depth}`);
  function reader({ readable }: Scope): string {
    const names = readable.join();
    if (!places.has(names)) places.set(names, firstScope + scopes.push(readable) - 1);
    return `${places.get(names)},()=>[${names}]`;
  }
  const step = (event: string, line: number, scope: Scope): string =>
    `${name}.step('${event}',${frame(scope.depth)},${line},${reader(scope)}`;

  return {
    scopes,
    undeclared,
    step: (line, scope) => `${step('line', line, scope)})`,
    enter: (functionName, line, scope) =>
      `const ${frame(scope.depth)}=${name}.enter(${JSON.stringify(functionName)},${frame(scope.depth - 1)},${line},${reader(scope)})`,
    leave: (how, line, scope) => [
      how === 'return' && scope.beforeFinally
        ? `${name}.hold(${frame(scope.depth)},${line},(`
        : `${step('return', line, scope)},(`,
      '))',
    ],
    afterFinally: (scope) => (scope.depth > 0 ? `${name}.release(${frame(scope.depth)})` : ''),
    loaded: (scope) => `${name}.loaded(${reader(scope)})`,
    inspect(node, scope, wrap) {
      for (const target of assignedBy(node)) {
        if (target.type === 'Identifier') {
          if (![...scope.declared, ...undeclared].includes(target.name))
            undeclared.push(target.name);
        } else if (target.type === 'MemberExpression' && canWrap(target.object)) {
          // With a space, for `delete(a).b` and `of[a].b`.
          wrap(target.object, [` ${name}.note('${target.computed ? 'lists' : 'objects'}',`, ')']);
          if (target.computed) wrap(target.property, [`${name}.note('places',(`, '))']);
        }
      }
    },
  };
}

export interface TraceRecorder extends Observer {
  finish(): ProgramTrace | undefined;
}

/** `error` is how the plain run failed, if it did. */
export function traceRecorder(setup: TraceSetup, error: Fault | undefined): TraceRecorder {
  const steps: Step[] = [];
  let known: Omit<Report, 'steps'> = {};
  let checkInsLeft = CHECK_INS_WHILE_RECORDING;
  const deadline = performance.now() + MAX_MILLISECONDS;
  return {
    runtime: `(report) => {
        const tools = (${builtIns})();
        const heap = (${heapRuntime})(tools, ${JSON.stringify(TRACE_LIMITS)});
        return (${traceRuntime})(report, tools, heap, ${JSON.stringify(setup)});
      }`,
    stackBytes: error?.kind === 'recursion' ? STACK_BYTES : TRACED_STACK_BYTES,
    hear(text) {
      const { steps: more, ...facts }: Report = JSON.parse(text);
      steps.push(...more);
      known = { ...known, ...facts };
      if (facts.full) checkInsLeft = error ? 0 : CHECK_INS_AFTERWARDS;
    },
    mustStop: () => --checkInsLeft < 0 || performance.now() > deadline,
    finish() {
      if (steps.length === 0) return undefined;
      const { input, returned, ended } = known;
      return { language: 'javascript', steps, input, returned, cutShort: !ended };
    },
  };
}

/**
 * Runs the first call again, recording it. The answer and the fault are the plain run's, so tracing
 * can change neither, and the tracer's own work never counts against a limit.
 */
export async function trace(
  job: Job,
  plain: JobResult,
  run: RunObserved,
): Promise<ProgramTrace | undefined> {
  const name = unusedName(job.source);
  const probes = tracingProbes(name);
  const source = instrument(job.source, probes);
  if (source === undefined) return undefined;

  const error = plain.answers.length === 0 ? plain.fault : undefined;
  const { scopes, undeclared } = probes;
  const setup: TraceSetup = { name, scopes, undeclared, maxSteps: TRACE_LIMITS.steps, error };
  const recorder = traceRecorder(setup, error);
  await run({ ...job, source, calls: job.calls.slice(0, 1) }, recorder);
  return recorder.finish();
}
