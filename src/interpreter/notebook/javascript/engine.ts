import type { QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import type { Fault } from '../../../lib/exercise/program.ts';
import { TRACE_LIMITS, type ProgramTrace } from '../../../lib/program-trace/format.ts';
import { MAX_CHECK_INS } from '../../execute.ts';
import { Stopped } from '../../faults.ts';
import { traceRecorder, type TraceRecorder } from '../../observe/trace.ts';
import { punctuationFault } from '../../punctuation.ts';
import {
  Damaged,
  type CallOutcome,
  type CellFault,
  type Engine,
  type EngineState,
  type Host,
  type SourceCell,
  type StartEngine,
} from '../engine.ts';
import { OUT_OF_MEMORY, OUT_OF_STEPS, syntaxFault } from '../faults.ts';
import { copyMemory, isFarLarger, restoreMemory, sizeOf } from '../memory-copy.ts';
import {
  compileCell,
  NOTHING_DECLARED,
  TRACER,
  type CompiledCell,
  type Declared,
} from './compile-cell.ts';
import { cellFault, fileOf, TOO_DEEP } from './errors.ts';
import { startCellMachine, type CellMachine, type Listeners } from './machine.ts';

/** QuickJS's flags for a script, and for one that may await. */
const [SCRIPT, AWAITING_SCRIPT] = [0, 1 << 7];

/** QuickJS takes its time zone from here, and a notebook's is UTC on every device. */
export function useUtcInThisWorker(): void {
  Date.prototype.getTimezoneOffset = () => 0;
}

/** Carries a fault out of the steps of a cell or a call. */
class Failed extends Damaged {}

class JavaScriptEngine implements Engine {
  readonly language = 'javascript';
  readonly #host: Host;
  readonly #start: () => Promise<CellMachine>;
  #machine!: CellMachine;
  #cells: readonly (CompiledCell | undefined)[] = [];
  #declared: Declared = NOTHING_DECLARED;
  #checkInsLeft = Infinity;
  #recorder: TraceRecorder | undefined;
  /** Set when a course function finds that the cell cannot go on. */
  #damage: CellFault | undefined;
  #mustBeReplaced = true;

  constructor(host: Host, start: (listeners: Listeners) => Promise<CellMachine>) {
    this.#host = host;
    this.#start = () =>
      start({
        onsend: (channel, json) => this.#hear(channel, json),
        mustStop: () =>
          --this.#checkInsLeft < 0 ||
          this.#damage !== undefined ||
          Boolean(this.#recorder?.mustStop()),
      });
  }

  async replaceMachine(): Promise<void> {
    this.#checkInsLeft = Infinity;
    this.#damage = undefined;
    this.#machine = await this.#start();
    this.#mustBeReplaced = false;
  }

  get memory(): WebAssembly.Memory {
    return this.#machine.memory;
  }

  save(earlier?: EngineState): EngineState {
    const memory = copyMemory(this.#machine.memory, earlier?.memory);
    return { memory, rest: [this.#cells, this.#declared] };
  }

  restore({ memory, rest }: EngineState): void {
    restoreMemory(this.#machine.memory, memory);
    [this.#cells, this.#declared] = rest as [CompiledCell[], Declared];
    this.#damage = undefined;
  }

  async resume(state: EngineState): Promise<void> {
    const isTooSmall = this.memory.buffer.byteLength < sizeOf(state.memory);
    if (this.#mustBeReplaced || isTooSmall || isFarLarger(this.#machine.memory, state.memory)) {
      await this.replaceMachine();
      this.#machine.growTo(sizeOf(state.memory));
    }
    this.restore(state);
  }

  runCell(cell: SourceCell): CellFault | undefined {
    let compiled: CompiledCell;
    try {
      compiled = compileCell(cell, this.#declared);
    } catch (error) {
      if (!(error instanceof Stopped))
        return syntaxFault(cell.index, undefined, 'This cell is too complex to read.');
      const { line, message } = punctuationFault(cell.source) ?? error.fault;
      return syntaxFault(cell.index, line, message);
    }
    this.#cells = Object.assign([...this.#cells], { [cell.index]: compiled });
    this.#declared = compiled;
    const { vm, command, memory } = this.#machine;
    memory.ranOut = false;
    try {
      const flags = compiled.awaits ? AWAITING_SCRIPT : SCRIPT;
      const running = this.#valueOf(vm.evalCode(compiled.script, fileOf(cell.index), flags));
      if (!compiled.awaits) running.dispose();
      this.#valueOf(command('settle', ...(compiled.awaits ? [running] : []))).dispose();
      do {
        if (!vm.runtime.hasPendingJob()) continue;
        const { error } = vm.runtime.executePendingJobs();
        if (error) this.#valueOf({ error });
      } while (this.#valueOf(command('runTimer')).consume(vm.dump));
      this.#valueOf(command('finish')).dispose();
      return undefined;
    } catch (error) {
      const fault = this.#faultOf(error);
      this.#mustBeReplaced ||= Boolean(fault.damaged);
      return fault;
    }
  }

  call(index: number, argsJson: string, limited: boolean): CallOutcome {
    const { vm, command } = this.#machine;
    const outer = this.#checkInsLeft;
    const allowed = limited ? Math.min(outer, MAX_CHECK_INS) : outer;
    this.#checkInsLeft = allowed;
    try {
      return { json: this.#valueOf(command('call', index, argsJson)).consume(vm.getString) };
    } catch (error) {
      return { fault: this.#faultOf(error) };
    } finally {
      if (allowed < outer) this.#checkInsLeft += outer - allowed;
    }
  }

  trace(index: number, argsJson: string, error: Fault | undefined): ProgramTrace | undefined {
    const { vm, command } = this.#machine;
    const { scopes } = this.#declared;
    const setup = { name: TRACER, scopes, undeclared: [], maxSteps: TRACE_LIMITS.steps, error };
    const recorder = (this.#recorder = traceRecorder(setup, error));
    try {
      vm.runtime.setMaxStackSize(recorder.stackBytes);
      command('trace', index, argsJson, vm.evalCode(recorder.runtime).unwrap());
    } catch {
      // The trace keeps what it has.
    }
    this.#recorder = undefined;
    return recorder.finish();
  }

  #hear(channel: string, json: string): string | undefined {
    try {
      if (this.#damage) return undefined;
      if (channel === 'request') return this.#host.answer(json);
      if (channel === 'trace') this.#recorder?.hear(json);
      else this.#host.print(channel === 'stderr' ? channel : 'stdout', String(JSON.parse(json)));
    } catch (error) {
      if (error instanceof Damaged) this.#damage = error.fault;
    }
    return undefined;
  }

  #valueOf(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    const { vm, command, memory } = this.#machine;
    if (this.#damage) throw new Failed(this.#damage);
    if (this.#checkInsLeft < 0) throw new Failed(OUT_OF_STEPS);
    if (!result.error) return result.value;
    const ranOut = memory.ranOut;
    const described = command('describe', result.error);
    if (described.error) {
      const unknown = {
        kind: 'error',
        name: 'Error',
        message: 'It threw a value that cannot be shown.',
        frames: [],
      } as const;
      throw new Failed(ranOut ? OUT_OF_MEMORY : unknown);
    }
    const ownLine = (cell: number, line: number): number => this.#cells[cell]?.lines[line - 1] ?? 1;
    const fault = cellFault(described.value.consume(vm.getString), ownLine);
    // With no memory left, the interpreter cannot even build its error.
    throw new Failed(ranOut && fault.frames.length === 0 ? OUT_OF_MEMORY : fault);
  }

  /** Anything but `Failed` broke the interpreter itself: its own stack ran out, or its memory did. */
  #faultOf(error: unknown): CellFault {
    if (error instanceof Failed) return error.fault;
    return /stack|recursion/i.test(String(error)) ? { ...TOO_DEEP, damaged: true } : OUT_OF_MEMORY;
  }
}

export const javaScriptEngine =
  (wasmModule: WebAssembly.Module): StartEngine =>
  async (host, courseNames) => {
    const engine = new JavaScriptEngine(host, (listeners) =>
      startCellMachine(wasmModule, courseNames, listeners),
    );
    await engine.replaceMachine();
    return engine;
  };
