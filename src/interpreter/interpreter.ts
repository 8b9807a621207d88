import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  Scope,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
  type VmCallResult,
} from 'quickjs-emscripten-core';
import { transform } from 'sucrase';
import {
  MAX_PROGRAM_LENGTH,
  type Fault,
  type Job,
  type JobResult,
} from '../lib/exercise/program.ts';
import { formatNumber } from '../lib/words.ts';
import { atLine, faultOf, limitFault, PROGRAM_FILE } from './faults.ts';
import type { Interpret } from './messages.ts';
import { PRELUDE } from './prelude.ts';

const WASM_PAGES_A_MEGABYTE = 16;
const STACK_BYTES = 200_000;
/** QuickJS checks in once every 10,000 calls and jumps, so this count is the same on any device. */
const MAX_CHECK_INS = 2_000;

class Stopped extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** Strips types and `export`, and keeps every line where it was. */
function compile(source: string): string {
  if (source.length > MAX_PROGRAM_LENGTH) {
    const message = `A program may have at most ${formatNumber(MAX_PROGRAM_LENGTH)} characters.`;
    throw new Stopped({ kind: 'syntax', message });
  }
  try {
    const script = source.replace(/^([ \t]*)export (default )?/gm, '$1');
    return transform(script, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    throw new Stopped({ kind: 'syntax', message: atLine(loc?.line, reason) });
  }
}

function execute(quickJs: QuickJSWASMModule, job: Job): JobResult {
  const answers: unknown[] = [];
  const logs: string[] = [];
  let checkIns = 0;
  let faultInCall = false;
  const scope = new Scope();
  try {
    const script = compile(job.source);
    const runtime = scope.manage(quickJs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => ++checkIns > MAX_CHECK_INS);
    const vm = scope.manage(runtime.newContext());
    const valueOf = (result: VmCallResult<QuickJSHandle>): QuickJSHandle => {
      if (checkIns > MAX_CHECK_INS) throw new Stopped(limitFault('steps'));
      if (result.error) throw new Stopped(faultOf(vm.dump(result.error)));
      return scope.manage(result.value);
    };

    const emit = scope.manage(vm.newFunction('emit', (line) => void logs.push(vm.getString(line))));
    const call = valueOf(vm.callFunction(valueOf(vm.evalCode(PRELUDE)), vm.undefined, emit));
    valueOf(vm.evalCode(script, PROGRAM_FILE, { type: 'global' }));
    const name = job.functionName;
    const learnersFunction = valueOf(vm.evalCode(`typeof ${name} === 'function' && ${name}`));
    if (vm.typeof(learnersFunction) !== 'function') {
      throw new Stopped({ kind: 'missing', message: `There is no function named ${name}.` });
    }

    faultInCall = true;
    for (const args of job.calls) {
      const argsText = scope.manage(vm.newString(JSON.stringify(args)));
      const answerText = valueOf(vm.callFunction(call, vm.undefined, learnersFunction, argsText));
      answers.push(JSON.parse(vm.getString(answerText))?.answer);
    }
    scope.dispose();
    return { answers, logs };
  } catch (error) {
    // Anything else broke the interpreter itself: its own stack ran out, or its memory did.
    const broken = limitFault(/stack|recursion/i.test(String(error)) ? 'recursion' : 'memory');
    return { answers, logs, faultInCall, fault: error instanceof Stopped ? error.fault : broken };
  }
}

/** A program runs in a fresh QuickJS that has no way to the page, to storage or to the network. */
export function createInterpreter(wasmModule: WebAssembly.Module): Interpret {
  let quickJs: QuickJSWASMModule | undefined;
  return async (job) => {
    // QuickJS's own memory limit misses some allocations, so the memory itself is capped.
    quickJs ??= await newQuickJSWASMModuleFromVariant(
      newVariant(variant as unknown as QuickJSSyncVariant, {
        wasmModule,
        wasmMemory: new WebAssembly.Memory({
          initial: 16 * WASM_PAGES_A_MEGABYTE,
          maximum: 64 * WASM_PAGES_A_MEGABYTE,
        }),
      }),
    );
    const result = execute(quickJs, job);
    // A fault may leave it in any state, so it is dropped whole instead of being tidied.
    if (result.fault) quickJs = undefined;
    return result;
  };
}
