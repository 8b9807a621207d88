import { bisectRight } from 'd3-array';
import type { Language } from '../exercise/program.ts';
import {
  hasKeys,
  isReference,
  TRACE_LIMITS,
  type Change,
  type ObjectKind,
  type ProgramTrace,
  type Step,
  type StepEvent,
  type Value,
} from './format.ts';
import { Histories } from './history.ts';
import { inputPaths, type Path } from './input-paths.ts';
import type { Heap, HeapObject } from './values.ts';

export interface Frame {
  /** The same at every step of one call. The globals have 0, and no name. */
  readonly id: number;
  readonly name: string;
  readonly line: number;
  readonly variables: ReadonlyMap<string, Value>;
  /** The variables that were given a value at this step. */
  readonly changed: ReadonlySet<string>;
}

export interface TraceState extends Heap {
  readonly index: number;
  readonly event: StepEvent;
  readonly line: number;
  /** What a `return` returns, or an `error`'s message. */
  readonly value?: Value;
  /** The globals first, and the running function last. */
  readonly frames: readonly Frame[];
  /** The objects that were made or changed at this step. */
  readonly changedObjects: ReadonlySet<number>;
  readonly printed: readonly string[];
}

interface Call {
  readonly id: number;
  readonly name: string;
  readonly depth: number;
  readonly caller?: Call;
  readonly callerLine: number;
}

interface Contents {
  kind?: ObjectKind;
  name?: string;
  items: Value[];
  size?: number;
}

function changeVariables(variables: Map<string, Value>, change: Change): void {
  if (change[0] === 'set') variables.set(change[2], change[3]);
  else if (change[0] === 'unset') variables.delete(change[2]);
}

function changeContents(contents: Contents, change: Change): void {
  if (change[0] === 'new') [, , contents.kind, contents.name] = change;
  else if (change[0] === 'size') contents.size = change[2];
  else if (change[0] === 'splice') {
    contents.items.splice(change[2], change[3], ...(change.slice(4) as Value[]));
  }
}

/** Indexes a trace once. Any step is then found without playing the ones before it. */
export class TraceReader {
  readonly language: Language;
  readonly length: number;
  readonly cutShort: boolean;
  /** Where each object of the input was in the arguments: `[0, 3]` is the first one's fourth item. */
  readonly inputPaths: ReadonlyMap<number, Path>;
  /** The first step of the call, after the program's top level. */
  readonly callStep: number | undefined;
  readonly returned: Value | undefined;
  /** The object that the call returns in the end, if it returns one. */
  readonly returnedId: number | undefined;
  #steps: ProgramTrace['steps'];
  #running: Call[] = [];
  #printed: string[] = [];
  #printedAt: number[] = [];
  #variables = new Histories<Map<string, Value>, Change>((from) => new Map(from), changeVariables);
  #objects = new Histories<Contents, Change>(
    (from) => ({ ...from, items: from?.items.slice() ?? [] }),
    changeContents,
  );

  constructor({ language, steps, input, returned, cutShort }: ProgramTrace) {
    this.language = language;
    this.length = steps.length;
    this.cutShort = cutShort;
    this.callStep = input?.step;
    this.returned = returned;
    this.returnedId = isReference(returned) ? returned[0] : undefined;
    this.#steps = steps;
    this.#index();
    this.inputPaths = input ? inputPaths(input.args, this.at(input.step)) : new Map();
  }

  #index(): void {
    const stack: Call[] = [{ id: 0, name: '', depth: 0, callerLine: 0 }];
    const lines = [1];
    let calls = 0;
    this.#steps.forEach(([, line, ...changes], step) => {
      for (const change of changes) {
        if (change[0] === 'push') {
          const depth = stack.length;
          const [caller, callerLine] = [stack[depth - 1], lines[depth - 1]];
          stack.push({ id: ++calls, name: change[1], depth, caller, callerLine });
          lines[depth] = line;
        } else if (change[0] === 'pop') stack.pop();
        else if (change[0] === 'print') {
          this.#printed.push(change[1]);
          this.#printedAt.push(step);
        } else if (change[0] === 'set' || change[0] === 'unset') {
          this.#variables.add(stack[change[1]].id, step, change);
        } else if (change[0] !== 'value') this.#objects.add(change[1], step, change);
      }
      lines[stack.length - 1] = line;
      this.#running.push(stack[stack.length - 1]);
    });
    this.#variables.index();
    this.#objects.index();
  }

  #objectAt(id: number, step: number): HeapObject | undefined {
    const { kind, name, items, size = 0 } = this.#objects.at(id, step);
    if (!kind) return undefined;
    const keyed = hasKeys(kind);
    const values = keyed ? items.filter((_, at) => at % 2 === 1) : items;
    const keys = keyed ? items.filter((_, at) => at % 2 === 0) : undefined;
    const kept = values.length;
    return {
      id,
      kind,
      name,
      keys,
      values,
      size: kept < TRACE_LIMITS.items ? kept : Math.max(kept, size),
    };
  }

  at(index: number): TraceState {
    const [event, line, ...changes] = this.#steps[index];
    const frames: (Frame & { changed: Set<string> })[] = [];
    let frameLine = line;
    for (let call: Call | undefined = this.#running[index]; call; call = call.caller) {
      const { id, name } = call;
      const variables = this.#variables.at(id, index);
      frames.push({ id, name, line: frameLine, variables, changed: new Set() });
      frameLine = call.callerLine;
    }
    frames.reverse();

    const changedObjects = new Set<number>();
    let value: Value | undefined;
    for (const change of changes) {
      if (change[0] === 'set') frames[change[1]]?.changed.add(change[2]);
      else if (change[0] === 'value') value = change[1];
      else if (change[0] === 'new' || change[0] === 'splice' || change[0] === 'size') {
        changedObjects.add(change[1]);
      }
    }

    const printed = this.#printed.slice(0, bisectRight(this.#printedAt, index));
    const found = new Map<number, HeapObject | undefined>();
    const object = (id: number): HeapObject | undefined => {
      if (!found.has(id)) found.set(id, this.#objectAt(id, index));
      return found.get(id);
    };
    const { language } = this;
    return { language, index, event, line, value, frames, changedObjects, printed, object };
  }

  /** A step as it was recorded, for whatever reads a whole run in one pass. */
  stepAt(index: number): Step {
    return this.#steps[index];
  }

  lineAt(index: number): number {
    return this.#steps[index][1];
  }

  /** The next step that is not inside a call made from here, or else the last step. */
  stepOver(index: number): number {
    const { depth } = this.#running[index];
    // From a return, the next step is outside this call, or begins the next one, as in a sort.
    const deepest = this.#steps[index][0] === 'return' ? depth - 1 : depth;
    const leavesTopLevel = this.callStep !== undefined && index < this.callStep;
    for (let next = index + 1; next < this.length; next++) {
      if (this.#running[next].depth <= deepest) return next;
      if (leavesTopLevel && next === this.callStep) return next;
    }
    return this.length - 1;
  }

  /** The first step after `index` at which this line is about to run, or its function is called. */
  nextOnLine(line: number, index: number): number | undefined {
    for (let next = index + 1; next < this.length; next++) {
      if (this.#steps[next][1] === line && this.#steps[next][0] !== 'return') return next;
    }
    return undefined;
  }
}
