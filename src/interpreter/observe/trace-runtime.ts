import type { StepEvent } from '../../lib/program-trace/format.ts';
import type { Hooks } from '../execute.ts';
import type { BuiltIns } from './built-ins.ts';
import type { HeapRecorder } from './heap-runtime.ts';

export interface TraceSetup {
  /** The global through which the instrumented program calls this runtime. */
  readonly name: string;
  /** The names of the variables that each reader reads. A step gives its place in this list. */
  readonly scopes: readonly (readonly string[])[];
  /** Variables that are assigned to but never declared, and so become globals. */
  readonly undeclared: readonly string[];
  readonly maxSteps: number;
  /** How the plain run failed, if it did. */
  readonly error?: { readonly line?: number; readonly message: string };
}

type Reader = () => unknown[];

interface Frame {
  readonly name: string;
  /** The frame of the function that this one is written inside, whose variables it can change. */
  readonly outer: Frame | undefined;
  /** Its place on the stack, or -1. */
  depth: number;
  line: number;
  scope: number;
  read: Reader;
  /** The variables as the trace last had them. */
  names: readonly string[];
  values: unknown[];
  /** What the running statement may have changed: whole objects, and lists at `places`. */
  objects: unknown[];
  lists: unknown[];
  places: unknown[];
  hasLeft: boolean;
  /** A return that waits for a `finally`. */
  held: { readonly line: number; readonly value: unknown } | undefined;
}

/**
 * Runs inside the interpreter, from its text, under the same rules as `heapRuntime`. It reports JSON
 * objects, each with some of `steps`, `input`, `returned`, `ended` and `full`.
 *
 * Every step names its frame, so the frames that an error has passed are closed at the next step.
 * That needs no `try` round a function's body, which would change how its declarations are hoisted.
 */
export function traceRuntime(
  report: (json: string) => void,
  { afterCall, typedArray }: BuiltIns,
  heap: HeapRecorder,
  setup: TraceSetup,
): Hooks {
  const STEPS_A_REPORT = 200;
  const { defineProperty, getOwnPropertyDescriptor, hasOwn, is } = Object;
  const [{ apply }, { stringify }, global] = [Reflect, JSON, globalThis];
  const { scopes, undeclared } = setup;
  const { change, write, refresh } = heap;

  const newFrame = (name: string, outer?: Frame): Frame => ({
    name,
    outer,
    depth: -1,
    line: 1,
    scope: 0,
    read: () => [],
    names: scopes[0],
    values: [],
    objects: [],
    lists: [],
    places: [],
    hasLeft: false,
    held: undefined,
  });
  const globals = newFrame('');
  globals.depth = 0;
  const stack = [globals];
  const undeclaredValues: ({ value: unknown } | undefined)[] = [];
  let recording = true;
  let steps = 0;
  let unsent = '';
  let input: unknown[] | undefined;

  function running(): Frame {
    const top = stack[stack.length - 1];
    return top.hasLeft ? stack[stack.length - 2] : top;
  }

  function note(list: 'objects' | 'lists' | 'places', value: unknown): unknown {
    if (!recording) return value;
    const notes = running()[list];
    if (notes.length === 0 || notes[notes.length - 1] !== value) notes[notes.length] = value;
    return value;
  }

  function refreshNoted(frame: Frame, statementEnded: boolean): void {
    const { objects, lists, places } = frame;
    if (objects.length === 0 && lists.length === 0) return;
    for (let each = 0; each < objects.length; each++) refresh(objects[each]);
    for (let each = 0; each < lists.length; each++) refresh(lists[each], places);
    if (statementEnded) objects.length = lists.length = places.length = 0;
  }

  function placeOf(name: string, names: readonly string[]): number {
    for (let at = 0; at < names.length; at++) if (names[at] === name) return at;
    return -1;
  }

  function set(frame: Frame, name: string, value: unknown): void {
    change(`["set",${frame.depth},"${name}",${write(value)}]`);
  }

  function readVariables(frame: Frame): void {
    const { names: oldNames, values: oldValues } = frame;
    const names = scopes[frame.scope];
    const values = frame.read();
    for (let at = 0; at < names.length; at++) {
      const old = names[at] === oldNames[at] ? at : placeOf(names[at], oldNames);
      if (old >= 0 && (values[at] === oldValues[old] || is(values[at], oldValues[old]))) continue;
      set(frame, names[at], values[at]);
    }
    for (let at = 0; names !== oldNames && at < oldNames.length; at++) {
      if (names[at] === oldNames[at] || placeOf(oldNames[at], names) >= 0) continue;
      change(`["unset",${frame.depth},"${oldNames[at]}"]`);
    }
    frame.names = names;
    frame.values = values;
  }

  function readUndeclared(): void {
    for (let at = 0; at < undeclared.length; at++) {
      const found = getOwnPropertyDescriptor(global, undeclared[at]);
      if (!found?.enumerable || !hasOwn(found, 'value')) continue;
      const old = undeclaredValues[at];
      if (!old || !is(old.value, found.value)) set(globals, undeclared[at], found.value);
      undeclaredValues[at] = { value: found.value };
    }
  }

  function close(): void {
    const frame = stack[stack.length - 1];
    change('["pop"]');
    stack.length--;
    frame.depth = -1;
    refreshNoted(frame, false);
  }

  /** Makes this frame the top one. True if it had to be opened: at a call, or as a generator goes on. */
  function reach(frame: Frame): boolean {
    if (stack[stack.length - 1].hasLeft) close();
    if (frame.depth >= 0) {
      while (stack.length - 1 > frame.depth) close();
      return false;
    }
    const caller = running();
    refreshNoted(caller, false);
    if (caller !== frame.outer) readVariables(caller);
    change(`["push",${stringify(frame.name)}]`);
    frame.depth = stack.length;
    frame.hasLeft = false;
    frame.names = scopes[0];
    stack[frame.depth] = frame;
    return true;
  }

  function send(more = ''): void {
    report(`{"steps":[${unsent}]${more}}`);
    unsent = '';
  }

  function record(event: StepEvent, frame: Frame, value?: unknown): void {
    if (steps === setup.maxSteps || heap.isFull()) {
      recording = false;
      return send(',"full":true');
    }
    if (input) {
      let args = '';
      for (let at = 0; at < input.length; at++) args += `${at ? ',' : ''}${write(input[at])}`;
      input = undefined;
      send(`,"input":{"step":${steps},"args":[${args}]}`);
    }
    const opened = reach(frame);
    refreshNoted(frame, event === 'line');
    for (let each: Frame | undefined = frame; each; each = each.outer) {
      if (each.depth >= 0) readVariables(each);
    }
    if (undeclared.length > 0) readUndeclared();
    if (event === 'return' || event === 'error') change(`["value",${write(value)}]`);
    const shown = opened && event === 'line' ? 'call' : event;
    unsent += `${unsent && ','}["${shown}",${frame.line}${heap.take()}]`;
    frame.hasLeft = event === 'return';
    if (++steps % STEPS_A_REPORT === 0) send();
  }

  function step(
    event: StepEvent,
    frame: Frame,
    line: number,
    scope: number,
    read: Reader,
    value?: unknown,
  ): unknown {
    if (!recording) return value;
    frame.line = line;
    frame.scope = scope;
    frame.read = read;
    record(event, frame, value);
    return value;
  }

  const noteSelf = (self: unknown): unknown => note('objects', self);
  for (const owner of [Array.prototype, typedArray]) {
    afterCall(owner, 'shift unshift splice sort reverse fill copyWithin set', noteSelf);
  }
  afterCall(Array.prototype, 'push', (self) => note('lists', self));
  afterCall(Array.prototype, 'pop', (self) => {
    note('lists', self);
    note('places', self.length);
  });
  for (const owner of [Set.prototype, Map.prototype])
    afterCall(owner, 'add set delete clear getOrInsert getOrInsertComputed', noteSelf);
  for (const owner of [Object, Reflect]) {
    const names = 'assign set defineProperty defineProperties deleteProperty';
    afterCall(owner, names, (_, args) => note('objects', args[0]));
  }

  const probes = {
    globals,
    undeclared,
    step,
    note,
    enter(name: string, outer: Frame, line: number, scope: number, read: Reader): Frame {
      if (!recording) return globals;
      const frame = newFrame(name, outer);
      step('call', frame, line, scope, read);
      return frame;
    },
    hold(frame: Frame, line: number, value: unknown): unknown {
      frame.held = { line, value };
      return value;
    },
    release(frame: Frame): void {
      const { held, scope, read } = frame;
      if (held) step('return', frame, held.line, scope, read, held.value);
    },
    loaded(scope: number, read: Reader): void {
      globals.scope = scope;
      globals.read = read;
    },
  };
  defineProperty(global, setup.name, { value: probes });

  return {
    emit: (line) => void (recording && change(`["print",${stringify(line)}]`)),
    wrap:
      (learnersFunction) =>
      (...args) => {
        input = args;
        const answer = apply(learnersFunction, undefined, args);
        const ended = recording && !setup.error;
        if (ended) recording = false;
        send(`,"ended":${ended}${heap.isKnown(answer) ? `,"returned":${write(answer)}` : ''}`);
        return answer;
      },
    fail() {
      if (!recording) return;
      const frame = running();
      const { line, message } = setup.error ?? {};
      // An error in the answer comes after the function has returned.
      frame.line = line ?? (frame === globals ? stack[stack.length - 1] : frame).line;
      if (setup.error) record('error', frame, message);
      send(`,"ended":${recording && setup.error !== undefined}`);
    },
  };
}
