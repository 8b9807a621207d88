import { nameIn } from '../../../lib/exercise/language.ts';
import type { Fault } from '../../../lib/exercise/program.ts';
import type { ProgramTrace } from '../../../lib/program-trace/format.ts';
import { MAX_STEPS } from '../../python/interpreter.ts';
import { Machine, STACK_ROOM, type Registers } from '../../python/machine.ts';
import { punctuationFault } from '../../python/punctuation.ts';
import { loadPython, type LoadedPython, type PythonFiles } from '../../python/runtime.ts';
import type { Surroundings } from '../../python/system.ts';
import { traceOf } from '../../python/trace.ts';
import type {
  CallOutcome,
  CellFault,
  Engine,
  EngineState,
  Frame,
  Host,
  SourceCell,
  StartEngine,
} from '../engine.ts';
import { syntaxFault } from '../faults.ts';
import { copyMemory, isFarLarger, restoreMemory, sizeOf } from '../memory-copy.ts';
import { VALUE_LIMITS } from '../requests.ts';
import { FOR_NOTEBOOKS } from './flavour.ts';
import { damageFrom, readFrames, readReply, type Reply } from './replies.ts';

/** Python writes a request to this stream, and then reads this file. See `harness/notebook/host.py`. */
const [REQUEST_STREAM, REPLY_FILE] = [100, '/reply'];
const STREAMS = new Map<number, 'stdout' | 'stderr'>([
  [1, 'stdout'],
  [2, 'stderr'],
]);
/** More than this of one write would be cut anyway. */
const MAX_PRINTED_BYTES = 2 ** 20;
const STEPS_TO_FIND_CALLS = 10_000_000;
const WASM_PAGE = 2 ** 16;
const ENCODER = new TextEncoder();
const DECODER = new TextDecoder('utf-8', { ignoreBOM: true });

class PythonEngine implements Engine {
  readonly language = 'python';
  readonly #python: LoadedPython;
  readonly #host: Host;
  #machine: Machine;
  #reply: Uint8Array | undefined;
  #tracerWrite: Surroundings['write'] | undefined;

  constructor(python: LoadedPython, host: Host, courseNames: readonly string[]) {
    this.#python = python;
    this.#host = host;
    this.#machine = this.#newMachine();
    const names = courseNames.map((name) => [name, nameIn('python', name)]);
    const { fault } = this.#ask('begin', [names, VALUE_LIMITS]);
    if (fault) throw new Error(fault.message);
  }

  get memory(): WebAssembly.Memory {
    return this.#machine.wasmMemory;
  }

  save(earlier?: EngineState): EngineState {
    const { wasmMemory, registers } = this.#machine;
    return { memory: copyMemory(wasmMemory, earlier?.memory), rest: registers };
  }

  restore({ memory, rest }: EngineState): void {
    restoreMemory(this.#machine.wasmMemory, memory);
    this.#machine.registers = rest as Registers;
  }

  async resume(state: EngineState): Promise<void> {
    if (isFarLarger(this.#machine.wasmMemory, state.memory)) this.#machine = this.#newMachine();
    const lacking = sizeOf(state.memory) - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(lacking / WASM_PAGE);
    this.#machine.allow(Infinity);
    this.restore(state);
  }

  runCell({ index, source, linesAbove }: SourceCell): CellFault | undefined {
    const machine = this.#machine;
    return this.#surviving(() => {
      machine.limitStack(STACK_ROOM / 2);
      const { fault } = this.#ask('read', [index, source, linesAbove]);
      machine.limitStack();
      if (!fault) return this.#ask('run');
      const punctuation = fault.name === 'SyntaxError' && punctuationFault(source);
      return {
        fault: punctuation ? syntaxFault(index, punctuation.line, punctuation.message) : fault,
      };
    }).fault;
  }

  call(index: number, argsJson: string, limited: boolean): CallOutcome {
    const machine = this.#machine;
    const outer = machine.stepsLeft;
    const allowed = limited ? Math.min(outer, MAX_STEPS) : outer;
    let left = 0;
    const { value, fault } = this.#surviving(() => {
      machine.allow(allowed);
      const release = machine.takeLock();
      const reply = this.#ask('call_back', [index, argsJson]);
      release();
      left = machine.stepsLeft;
      return reply;
    });
    machine.allow(outer === Infinity ? outer : outer - allowed + left);
    return fault ? { fault } : { json: String(value) };
  }

  trace(index: number, argsJson: string, fault: Fault | undefined): ProgramTrace | undefined {
    const machine = this.#machine;
    const outer = machine.stepsLeft;
    const listen = (write: Surroundings['write']): Machine => {
      this.#tracerWrite = write;
      machine.takeLock();
      return machine;
    };
    try {
      return traceOf(listen, { calls: [[index, argsJson]] }, () => undefined, fault);
    } finally {
      this.#tracerWrite = undefined;
      machine.allow(outer);
    }
  }

  #newMachine(): Machine {
    const { module, snapshot, readFile } = this.#python;
    const machine = new Machine(module, FOR_NOTEBOOKS.megabytes);
    machine.restore(snapshot, {
      readFile: (path) => (path === REPLY_FILE ? this.#reply : readFile(path)),
      write: (stream, bytes) => this.#write(stream, bytes),
    });
    machine.allow(Infinity);
    return machine;
  }

  #write(stream: number, bytes: Uint8Array): void {
    const name = STREAMS.get(stream);
    if (stream === REQUEST_STREAM) {
      this.#reply = ENCODER.encode(this.#host.answer(DECODER.decode(bytes)));
    } else if (this.#tracerWrite) this.#tracerWrite(stream, bytes);
    else if (name) this.#host.print(name, DECODER.decode(bytes.subarray(0, MAX_PRINTED_BYTES)));
  }

  #ask(command: string, argument?: unknown): Reply {
    return readReply(this.#machine.call(command, JSON.stringify(argument)));
  }

  #surviving(commands: () => Reply): Reply {
    try {
      return commands();
    } catch (error) {
      return { fault: damageFrom(error, this.#openCalls()) };
    }
  }

  /** Python was stopped in the middle of something, so it may not be able to say. */
  #openCalls(): Frame[] {
    try {
      this.#machine.allow(STEPS_TO_FIND_CALLS);
      this.#machine.takeLock();
      return readFrames(this.#ask('open_calls').value);
    } catch {
      return [];
    }
  }
}

export async function pythonEngine(files: PythonFiles): Promise<StartEngine> {
  const python = await loadPython(files, FOR_NOTEBOOKS);
  return async (host, courseNames) => new PythonEngine(python, host, courseNames);
}
