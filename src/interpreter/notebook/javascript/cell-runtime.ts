/* eslint-disable @typescript-eslint/no-explicit-any -- These handle whatever a program passes. */
import type { Hooks } from '../../execute.ts';
import type { Shower } from './show-runtime.ts';

export type Channel = 'stdout' | 'stderr' | 'request' | 'trace';

export interface CellSetup {
  readonly courseNames: readonly string[];
  readonly runtimeName: string;
  readonly tracerName: string;
  readonly added: readonly [string, string];
}

/** What the host can ask of the interpreter. */
export interface CellCommands {
  /** Given the promise of a cell that awaits. Once that is kept, the last value is shown. */
  settle(running?: unknown): void;
  /** False if there was none to run. */
  runTimer(): boolean;
  /** Throws what the cell's promise was rejected with. */
  finish(): void;
  call(index: number, args: string): string;
  trace(index: number, args: string, start: (report: (json: string) => void) => Hooks): void;
  /** The JSON of a `Thrown`. */
  describe(thrown: unknown): string;
}

export interface Thrown {
  readonly name: string;
  readonly message: string;
  readonly stack: string;
  /** The global names, after a `ReferenceError`. */
  readonly known: readonly string[];
}

/** Runs inside the interpreter, from its text, so it can use nothing from outside itself. */
export function cellRuntime(
  send: (channel: Channel, json: string) => string,
  { spell, unfold }: Shower,
  setup: CellSetup,
): CellCommands {
  const global: any = globalThis;
  const { Array, ArrayBuffer, Error, Iterator, Map, Number, Promise, Set, String, TypeError } =
    globalThis;
  const { defineProperty, fromEntries, getOwnPropertyDescriptor, getOwnPropertyNames } = Object;
  const [{ parse, stringify }, { apply }] = [JSON, Reflect];
  const provide = (name: string, value: unknown): void =>
    void defineProperty(global, name, { value, writable: true, configurable: true });

  class InputError extends Error {}
  InputError.prototype.name = 'InputError';
  /** The learner's functions that the open course calls were given. */
  const handedOver: ((...args: unknown[]) => unknown)[] = [];
  const courseNames = new Map<unknown, string>();

  function plain(_key: string, value: any): unknown {
    if (typeof value === 'number') return value - value === 0 ? value : `\0${value}`;
    if (typeof value === 'bigint') return Number(value);
    if (typeof value === 'function')
      return { $function: handedOver.push(value) - 1, name: value.name };
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    if (value instanceof Map) {
      return [...value.keys()].some((key) => typeof key === 'object')
        ? [...value]
        : fromEntries(value);
    }
    if (value instanceof Promise)
      throw new TypeError('The course cannot use a promise or an async function.');
    const isList = value instanceof Set || value instanceof Iterator || ArrayBuffer.isView(value);
    return isList ? [...(value as any)] : value;
  }

  function ask(...request: unknown[]): any {
    const count = handedOver.length;
    try {
      const { value, error } = parse(send('request', stringify(request, plain)));
      if (error !== undefined) throw new InputError(error);
      return value;
    } finally {
      handedOver.length = count;
    }
  }

  const course: Record<string, (...args: unknown[]) => unknown> = {};
  for (const name of setup.courseNames) {
    course[name] = (...args) => {
      while (args.length > 0 && args[args.length - 1] === undefined) args.pop();
      return ask('call', name, args);
    };
    courseNames.set(defineProperty(course[name], 'name', { value: name }), name);
    global[name] = course[name];
  }

  let write = (stream: Channel, text: string): unknown => send(stream, stringify(text));
  const logTo =
    (stream: Channel) =>
    (...values: unknown[]): void => {
      const texts = values.map((value) => (typeof value === 'string' ? value : spell(value)));
      write(stream, `${texts.join(' ')}\n`);
    };
  const [log, warn] = [logTo('stdout'), logTo('stderr')];
  const display = (...values: unknown[]): void =>
    values.forEach((value) => ask('show', unfold(value)));
  function help(subject?: unknown): void {
    const name = courseNames.get(subject) ?? subject;
    if (name === undefined || name === course || typeof name === 'string')
      write('stdout', ask('help', name === course ? '' : name));
    else log(typeof subject === 'function' ? String(subject) : subject);
  }

  let hasReadClock = false;
  function now(): number {
    if (!hasReadClock) ask('clock');
    hasReadClock = true;
    return 0;
  }

  /** Timers run in their order when the cell's own code has ended, without any wait. */
  let timers: { id: number; due: number; run(): void }[] = [];
  let [lastTimer, timerTime] = [0, 0];
  function setTimeout(run: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number {
    timers.push({
      id: ++lastTimer,
      due: timerTime + (Number(delay) || 0),
      run: () => run(...args),
    });
    return lastTimer;
  }

  const assert = (holds: unknown, ...values: unknown[]): void =>
    holds ? undefined : warn('Assertion failed', ...values);
  const time = (): void => void now();
  provide('console', {
    ...{ log, info: log, debug: log, dir: log, warn, error: warn, assert },
    ...{ table: course.showTable ?? log, time, timeEnd: time },
  });
  provide('solvable', course);
  provide('performance', { now });
  global.Date.now = now;
  global.InputError = InputError;
  Object.assign(global, { print: log, display, help, setTimeout });
  global.clearTimeout = (id: number): void =>
    void (timers = timers.filter((each) => each.id !== id));

  const { toString } = Function.prototype;
  Function.prototype.toString = function (this: unknown): string {
    const [first, ...rest] = toString.call(this).split(setup.added[0]);
    return first + rest.map((piece) => piece.split(setup.added[1]).pop()).join('');
  };

  const builtIns = getOwnPropertyNames(global)
    .filter((name) => /^[A-Z]/.test(name) && typeof global[name] !== 'number')
    .map((name) => [name, global[name]]);
  /** A notebook may have its own `Set` or `Map`. */
  function withOwnBuiltIns<T>(action: () => T): T {
    const replaced = builtIns.filter(([name, value]) => global[name] !== value);
    const theirs = replaced.map(([name]) => [name, global[name]]);
    for (const [name, value] of replaced) global[name] = value;
    const result = action();
    for (const [name, value] of theirs) global[name] = value;
    return result;
  }

  let lastValue: unknown;
  let ending: (() => void) | undefined;
  const runtime = {
    tracing: false,
    keep: (value: unknown): void => void (lastValue = value),
    constants: new Proxy(global, {
      set(_global, name) {
        throw new TypeError(
          `${String(name)} is a constant, so it cannot change. Declare it with let.`,
        );
      },
    }),
    /** A trace shows only the globals that its functions use. */
    watch(names: readonly string[]): true {
      const watched: string[] = global[setup.tracerName].undeclared;
      for (let at = 0; at < names.length; at++) {
        const found = getOwnPropertyDescriptor(global, names[at]);
        const isData = found?.enumerable && typeof found.value !== 'function';
        if (isData && !watched.includes(names[at])) watched[watched.length] = names[at];
      }
      return true;
    },
  };
  defineProperty(global, setup.runtimeName, { value: runtime });

  return {
    async settle(running) {
      ending = undefined;
      try {
        if (running) await running;
        let value = lastValue;
        lastValue = undefined;
        if (value instanceof Promise) value = await value;
        ending = () => void (value !== undefined && display(value));
      } catch (error) {
        ending = () => {
          throw error;
        };
      }
    },
    runTimer() {
      const next = timers.sort((a, b) => a.due - b.due).shift();
      timerTime = next?.due ?? 0;
      next?.run();
      return next !== undefined;
    },
    finish() {
      if (!ending) throw new Error('This cell waits for a promise that is never resolved.');
      ending();
    },
    call: (index, args) =>
      stringify({ answer: apply(handedOver[index], undefined, parse(args)) }, plain),
    trace(index, args, start) {
      const values = parse(args);
      const hooks = withOwnBuiltIns(() => start((json) => send('trace', json)));
      let lines = 0;
      write = (_stream, text) => ++lines <= 100 && hooks.emit(text.slice(0, -1).slice(0, 500));
      runtime.tracing = true;
      try {
        hooks.wrap(handedOver[index])(...values);
      } catch {
        hooks.fail();
      }
    },
    describe(thrown: any) {
      const isError = thrown instanceof Error;
      const description: Thrown = {
        name: isError ? String(thrown.name) : 'Error',
        message: isError ? String(thrown.message) : `It threw ${spell(thrown)}`,
        stack: isError ? String(thrown.stack) : '',
        known: thrown instanceof ReferenceError ? getOwnPropertyNames(global) : [],
      };
      return stringify(description);
    },
  };
}
