import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import { NOTEBOOK_LIMITS } from '../../../lib/notebook/notebook.ts';
import { STACK_BYTES } from '../../execute.ts';
import { CappedMemory, startMachine } from '../../machine.ts';
import { PRELUDE } from '../../prelude.ts';
import { VALUE_LIMITS } from '../requests.ts';
import { cellRuntime, type CellCommands, type CellSetup } from './cell-runtime.ts';
import { ADDED, RUNTIME, TRACER } from './compile-cell.ts';
import { showRuntime } from './show-runtime.ts';

const GROWTH_PAGES = 256;
const MEGABYTE = 2 ** 20;

/** Grows in even steps, so that the whole limit can be reached from any size. */
class EvenMemory extends CappedMemory {
  override grow(pages: number): number {
    return super.grow(Math.ceil(pages / GROWTH_PAGES) * GROWTH_PAGES);
  }
}

export interface Listeners {
  onsend(channel: string, json: string): string | undefined;
  /** Asked at each check-in. */
  mustStop(): boolean;
}

/**
 * A QuickJS with the notebook's runtime in it. Each one is set up in the same way, and holds no later
 * handle for long, so the memory of one can be copied into another.
 */
export interface CellMachine {
  readonly vm: QuickJSContext;
  readonly memory: CappedMemory;
  /** Takes over any handles among `args`. */
  command(
    name: keyof CellCommands,
    ...args: (string | number | QuickJSHandle)[]
  ): VmCallResult<QuickJSHandle>;
  /** Only QuickJS's own wrapper may grow the memory, so this makes it need more. Restore it afterwards. */
  growTo(bytes: number): void;
}

export async function startCellMachine(
  wasmModule: WebAssembly.Module,
  courseNames: readonly string[],
  { onsend, mustStop }: Listeners,
): Promise<CellMachine> {
  const { quickJs, memory } = await startMachine(
    wasmModule,
    new EvenMemory(NOTEBOOK_LIMITS.memoryMegabytes),
  );
  const runtime = quickJs.newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  const vm = runtime.newContext();
  const send = vm.newFunction('', (channel, json) => {
    const reply = onsend(vm.getString(channel), vm.getString(json));
    return reply === undefined ? undefined : vm.newString(reply);
  });
  const setup: CellSetup = { courseNames, runtimeName: RUNTIME, tracerName: TRACER, added: ADDED };
  const start = vm.evalCode(`(send) => {
    (${PRELUDE})();
    const shower = (${showRuntime})(${JSON.stringify(VALUE_LIMITS)});
    return (${cellRuntime})(send, shower, ${JSON.stringify(setup)});
  }`);
  const commands = vm.callFunction(start.unwrap(), vm.undefined, send).unwrap();
  runtime.setInterruptHandler(mustStop);

  return {
    vm,
    memory,
    command(name, ...args) {
      const handles = args.map((arg) => {
        if (typeof arg === 'string') return vm.newString(arg);
        return typeof arg === 'number' ? vm.newNumber(arg) : arg;
      });
      const result = vm
        .getProp(commands, name)
        .consume((run) => vm.callFunction(run, vm.undefined, handles));
      for (const handle of handles) handle.dispose();
      return result;
    },
    growTo(bytes) {
      const filler =
        memory.buffer.byteLength < bytes &&
        vm.evalCode(`() => new ArrayBuffer(${MEGABYTE})`).unwrap();
      while (filler && memory.buffer.byteLength < bytes)
        vm.callFunction(filler, vm.undefined).unwrap();
    },
  };
}
