// What a notebook needs of a language's interpreter.
import type { Fault, Language } from '../../lib/exercise/program.ts';
import type { PrintedOutput } from '../../lib/notebook/outputs.ts';
import type { ProgramTrace } from '../../lib/program-trace/format.ts';
import type { MemoryCopy } from './memory-copy.ts';

export interface SourceCell {
  /** Among the code cells, from 0. */
  readonly index: number;
  readonly source: string;
  /** A trace counts lines through all the cells. This many are in the cells above. */
  readonly linesAbove: number;
}

/** A call that was open when an error came. A cell's top level has no name. */
export interface Frame {
  readonly cell: number;
  readonly line: number;
  readonly name?: string;
}

export interface CellFault {
  readonly kind: Fault['kind'];
  readonly name: string;
  readonly message: string;
  /** Outermost first. */
  readonly frames: readonly Frame[];
  /** The interpreter was stopped in the middle of something, and must be put back before it is used. */
  readonly damaged?: boolean;
}

/** All that a program can reach. */
export interface Host {
  print(stream: PrintedOutput['stream'], text: string): void;
  /** Answers a request of `requests.ts`. It may call the engine again, and may throw `Damaged`. */
  answer(request: string): string;
}

/** Ends a cell from inside a course function. */
export class Damaged extends Error {
  readonly fault: CellFault;

  constructor(fault: CellFault) {
    super(fault.message);
    this.fault = fault;
  }
}

export interface EngineState {
  readonly memory: MemoryCopy;
  /** Whatever else the engine needs in order to go on from here. */
  readonly rest?: unknown;
}

export type CallOutcome = { readonly json: string } | { readonly fault: CellFault };

export interface Engine {
  readonly language: Language;
  readonly memory: WebAssembly.Memory;
  save(earlier?: EngineState): EngineState;
  /** Goes back to a state that was saved during the same request to the host. */
  restore(state: EngineState): void;
  /** Goes to a state that was saved between cells. */
  resume(state: EngineState): Promise<void>;
  runCell(cell: SourceCell): CellFault | undefined;
  /** Calls a function that was handed to the course. The JSON given back is `{ answer }`. */
  call(index: number, argsJson: string, limited: boolean): CallOutcome;
  /** Records that call, given how it fails. The engine must be put back afterwards. */
  trace(index: number, argsJson: string, fault: Fault | undefined): ProgramTrace | undefined;
}

export type StartEngine = (host: Host, courseNames: readonly string[]) => Promise<Engine>;
