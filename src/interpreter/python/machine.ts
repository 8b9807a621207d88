import { createSystem, type Surroundings, type SystemState } from './system.ts';

/** A started Python: the parts of its memory that are in use, and what to call in it. */
export interface Snapshot {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
  readonly entry: number;
}

/** All of a running Python that is not in its memory. */
export interface Registers {
  readonly stackPointer: number;
  readonly system: SystemState;
}

/** The steps ran out. */
export class OutOfSteps extends Error {}

type Global = WebAssembly.Global;
type Exports = Record<
  | '__wasm_call_ctors'
  | 'malloc'
  | 'free'
  | 'sbrk'
  | 'emscripten_get_sbrk_ptr'
  | 'emscripten_stack_set_limits'
  | 'Py_InitializeEx'
  | 'Py_DecRef'
  | 'PyRun_SimpleString'
  | 'PySys_GetObject'
  | 'PyObject_CallOneArg'
  | 'PyBytes_FromStringAndSize'
  | 'PyBytes_AsString'
  | 'PyBytes_Size'
  | 'PyGILState_Ensure'
  | 'PyGILState_Release'
  | 'PyThreadState_Get'
  | 'PyUnstable_ThreadState_SetStackProtection',
  (...values: number[]) => number
> &
  Record<'__stack_pointer' | '__stack_low' | 'steps_left' | 'copy_shift' | 'step_floor', Global> & {
    memory: WebAssembly.Memory;
  };

/**
 * Recursion that passes through C, as in `sum(f(x) for x in xs)`, also uses the browser's own stack.
 * Python stops at this many bytes of its C stack, which is the same depth on every device.
 */
const C_STACK_BYTES = 160_000;
export const STACK_ROOM = 2 ** 20;
const MOST_STEPS = 2 ** 31 - 1;
/** No count is below this. */
const NO_FLOOR = -(2 ** 31);
/** A bulk copy takes a step for each 64 bytes, which is about what it costs in time. */
const USUAL_COPY_SHIFT = 6;

/** One instance of CPython. Only bytes go in and come out. */
export class Machine {
  readonly #system: ReturnType<typeof createSystem>;
  readonly #python: Exports;
  readonly #firstSize: number;
  #entry = 0;

  constructor(module: WebAssembly.Module, megabytes?: number) {
    this.#system = createSystem(() => this.#python, megabytes);
    const { exports } = new WebAssembly.Instance(module, this.#system.importsFor(module));
    this.#python = exports as Exports;
    this.#firstSize = this.#memory.length;
  }

  get #memory(): Uint8Array {
    return new Uint8Array(this.#python.memory.buffer);
  }

  /** The heap starts here, and so has most of the 10 MB that Pyodide keeps for its stack. */
  get #stackTop(): number {
    return this.#python.__stack_low.value + STACK_ROOM;
  }

  /** Memory cannot shrink, so a machine that has grown is dropped instead of being restored. */
  get hasGrown(): boolean {
    return this.#memory.length > this.#firstSize;
  }

  get stepsLeft(): number {
    return this.#python.step_floor.value === NO_FLOOR ? Infinity : this.#python.steps_left.value;
  }

  get wasmMemory(): WebAssembly.Memory {
    return this.#python.memory;
  }

  get registers(): Registers {
    return { stackPointer: this.#python.__stack_pointer.value, system: this.#system.save() };
  }

  set registers({ stackPointer, system }: Registers) {
    this.#python.__stack_pointer.value = stackPointer;
    this.#system.restore(system);
  }

  /** `steps` may be `Infinity`. A bulk copy takes a step for each `2 ** copyShift` bytes. */
  allow(steps: number, copyShift = USUAL_COPY_SHIFT): void {
    this.#python.steps_left.value = steps;
    this.#python.step_floor.value = steps === Infinity ? NO_FLOOR : 0;
    this.#python.copy_shift.value = copyShift;
  }

  /** Call it once a program is compiled, which can take more of the stack than running it. */
  limitStack(bytes = C_STACK_BYTES): void {
    const python = this.#python;
    const [thread, low] = [python.PyThreadState_Get(), this.#stackTop - bytes];
    python.PyUnstable_ThreadState_SetStackProtection(thread, low, bytes);
  }

  /** Starts Python and runs `script`, which must set `sys.entry` to the function for `call`. */
  boot(script: string, surroundings: Surroundings): Snapshot {
    const python = this.#python;
    const text = (source: string): number => this.#copyIn(new TextEncoder().encode(`${source}\0`));
    const [low, high] = [python.__stack_low.value, this.#stackTop];
    this.#system.reset(surroundings);
    this.allow(MOST_STEPS);
    python.__stack_pointer.value = high;
    new DataView(python.memory.buffer).setUint32(python.emscripten_get_sbrk_ptr(), high, true);
    python.__wasm_call_ctors();
    python.emscripten_stack_set_limits(high, low);
    python.Py_InitializeEx(0);
    if (python.PyRun_SimpleString(text(script)) !== 0) throw new Error('Python did not start.');
    const entry = python.PySys_GetObject(text('entry'));
    const heap = this.#memory.slice(high, python.sbrk(0));
    return { statics: this.#memory.slice(0, low), heap, entry };
  }

  /** Sets every byte of the memory, so that nothing is left of what ran before. */
  restore({ statics, heap, entry }: Snapshot, surroundings: Surroundings): void {
    const stackTop = this.#stackTop;
    const memory = this.#memory;
    memory.set(statics);
    memory.fill(0, statics.length, stackTop);
    memory.set(heap, stackTop);
    memory.fill(0, stackTop + heap.length);
    this.#python.__stack_pointer.value = stackTop;
    this.#entry = entry;
    this.#system.reset(surroundings);
    this.allow(MOST_STEPS);
  }

  /** Calls one of the commands of `harness/commands.py`. Gives nothing if that raised. */
  call(command: string, argument = ''): Uint8Array | undefined {
    const python = this.#python;
    const request = new TextEncoder().encode(`${command} ${argument}`);
    try {
      const address = this.#copyIn(request);
      const bytes = address && python.PyBytes_FromStringAndSize(address, request.length);
      python.free(address);
      const reply = bytes && python.PyObject_CallOneArg(this.#entry, bytes);
      const start = reply && python.PyBytes_AsString(reply);
      if (!start) return undefined;
      const copy = this.#memory.slice(start, start + python.PyBytes_Size(reply));
      python.Py_DecRef(bytes);
      python.Py_DecRef(reply);
      return copy;
    } catch (error) {
      throw this.stepsLeft < 0 ? new OutOfSteps() : error;
    }
  }

  /** Python lets go of its lock while it writes, so a command given from inside a write needs this. */
  takeLock(): () => void {
    const lock = this.#python.PyGILState_Ensure();
    return () => this.#python.PyGILState_Release(lock);
  }

  #copyIn(bytes: Uint8Array): number {
    const address = this.#python.malloc(bytes.length);
    if (address) this.#memory.set(bytes, address);
    return address;
  }
}
