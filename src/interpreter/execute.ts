import { Scope, type QuickJSHandle, type VmCallResult } from 'quickjs-emscripten-core';
import type { Job, JobResult } from '../lib/exercise/program.ts';
import { faultOf, limitFault, PROGRAM_FILE, Stopped } from './faults.ts';
import type { Machine } from './machine.ts';
import { PRELUDE } from './prelude.ts';

/**
 * About 500 calls. QuickJS must meet this limit before the browser meets its own, or the depth would
 * differ between devices. A Chromium worker has the least room: enough for 110,000, in generators.
 */
export const STACK_BYTES = 102_000;
/** QuickJS checks in once every 10,000 calls and jumps, so this count is the same on any device. */
export const MAX_CHECK_INS = 2_000;

/** Watches a run from inside the interpreter. */
export interface Observer {
  /** The text of a function that takes `report` and `emit`, and returns `Hooks`. */
  readonly runtime: string;
  readonly stackBytes: number;
  /** Given each text that the runtime reports. */
  hear(text: string): void;
  /** Asked at each check-in. */
  mustStop(): boolean;
}

export type RunObserved = (job: Job, observer?: Observer) => Promise<JobResult>;

type Callable = (...args: unknown[]) => unknown;

export interface Hooks {
  /** Takes the place of the function that prints a line. */
  emit(line: string): void;
  /** Takes the place of the learner's function. */
  wrap(learnersFunction: Callable): Callable;
  /** Called last, if the program threw. */
  fail(): void;
}

/** Runs a job whose source is plain JavaScript. After a fault, the machine must not be used again. */
export function execute({ quickJs, memory }: Machine, job: Job, observer?: Observer): JobResult {
  const answers: unknown[] = [];
  const logs: string[] = [];
  let checkIns = 0;
  let interrupted = false;
  let faultInCall = false;
  const scope = new Scope();
  memory.ranOut = false;
  try {
    const runtime = scope.manage(quickJs.newRuntime());
    runtime.setMaxStackSize(observer?.stackBytes ?? STACK_BYTES);
    runtime.setInterruptHandler(
      () => (interrupted ||= observer?.mustStop() ?? ++checkIns > MAX_CHECK_INS),
    );
    const vm = scope.manage(runtime.newContext());
    let hooks: QuickJSHandle | undefined = undefined;
    const valueOf = (result: VmCallResult<QuickJSHandle>): QuickJSHandle => {
      if (interrupted) throw new Stopped(limitFault('steps'));
      if (!result.error) return scope.manage(result.value);
      if (hooks) vm.callMethod(hooks, 'fail');
      throw new Stopped(faultOf(vm.dump(result.error), memory.ranOut));
    };
    const call = (target: QuickJSHandle, ...args: QuickJSHandle[]): QuickJSHandle =>
      valueOf(vm.callFunction(target, vm.undefined, ...args));
    const listener = (hear: (text: string) => unknown): QuickJSHandle =>
      scope.manage(vm.newFunction('', (text) => void hear(vm.getString(text))));
    const hook = (name: keyof Hooks): QuickJSHandle | undefined =>
      hooks && scope.manage(vm.getProp(hooks, name));

    const emit = listener((line) => logs.push(line));
    hooks = observer && call(valueOf(vm.evalCode(observer.runtime)), listener(observer.hear), emit);
    const makeCall = call(valueOf(vm.evalCode(PRELUDE)), hook('emit') ?? emit);
    valueOf(vm.evalCode(job.source, PROGRAM_FILE, { type: 'global' }));
    const name = job.functionName;
    const found = valueOf(vm.evalCode(`typeof ${name} === 'function' && ${name}`));
    if (vm.typeof(found) !== 'function') {
      if (hooks) vm.callMethod(hooks, 'fail');
      throw new Stopped({ kind: 'missing', message: `There is no function named ${name}.` });
    }
    const wrap = hook('wrap');
    const learnersFunction = wrap ? call(wrap, found) : found;

    faultInCall = true;
    for (const args of job.calls) {
      const argsText = scope.manage(vm.newString(JSON.stringify(args)));
      answers.push(JSON.parse(vm.getString(call(makeCall, learnersFunction, argsText)))?.answer);
    }
    scope.dispose();
    return { answers, logs };
  } catch (error) {
    // Anything else broke the interpreter itself: its own stack ran out, or its memory did.
    const broken = limitFault(/stack|recursion/i.test(String(error)) ? 'recursion' : 'memory');
    return { answers, logs, faultInCall, fault: error instanceof Stopped ? error.fault : broken };
  }
}
