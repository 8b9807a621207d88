/* eslint-disable @typescript-eslint/no-explicit-any -- These handle whatever a program passes. */
import type { Hooks } from '../execute.ts';
import type { BuiltIns } from './built-ins.ts';

type Cost = (self: any, args: any[], result: any) => number;

/**
 * Runs inside the interpreter, from its text. A built-in costs a step for each item or character that
 * it has to read, move or make. Reports each call's cost, or `Infinity` once they pass `maxSteps`.
 */
export function costRuntime(
  report: (cost: string) => void,
  emit: Hooks['emit'],
  { original, afterCall, afterNew, typedArray }: BuiltIns,
  { name, maxSteps }: { name: string; maxSteps: number },
): Hooks {
  const { defineProperty, getPrototypeOf, keys } = Object;
  const { ceil, log2, max, min } = Math;
  const { apply } = Reflect;
  const indexOf = original(Array.prototype, 'indexOf');
  const textIndexOf = original(String.prototype, 'indexOf');

  const lengthOf = (value: any): number => (typeof value?.length === 'number' ? value.length : 0);
  const fieldsOf = (value: any): number => (value ? keys(value).length : 0);
  /** A place as `slice` reads it. */
  const placeIn = (list: any, given: unknown, otherwise = 0): number => {
    const at = typeof given === 'number' ? ceil(given) || 0 : otherwise;
    return at < 0 ? max(0, lengthOf(list) + at) : min(at, lengthOf(list));
  };

  const meter = {
    steps: 0,
    /** For what goes through an object's fields with no call: `{ ...object }` and `for…in`. */
    fields(value: unknown): unknown {
      spend(fieldsOf(value));
      return value;
    },
  };
  defineProperty(globalThis, name, { value: meter });

  function spend(steps: number): void {
    meter.steps += steps;
    if (meter.steps <= maxSteps) return;
    report('Infinity');
    throw meter;
  }

  const charge = (owner: object, names: string, cost: Cost): void =>
    afterCall(owner, names, (self, args, result) => spend(cost(self, args, result)));

  const one: Cost = () => 1;
  const own: Cost = (self) => lengthOf(self);
  const made: Cost = (_self, _args, result) => lengthOf(result);
  const given: Cost = (_, args) => args.length;
  const first: Cost = (_, args) => lengthOf(args[0]);
  const searched: Cost = (self, args, found) =>
    max(0, (found < 0 ? lengthOf(self) : found + 1) - placeIn(self, args[1]));
  const searchedBack: Cost = (self, args, found) =>
    max(0, placeIn(self, args[1], lengthOf(self)) - found);

  for (const list of [Array.prototype, typedArray]) {
    charge(list, 'indexOf', searched);
    charge(list, 'lastIndexOf', searchedBack);
    charge(list, 'includes', (self, args, has) =>
      searched(self, args, has ? indexOf(self, args[0], args[1]) : -1),
    );
    // Callbacks count their own steps, but `filter(Boolean)` and `map(Number)` have none.
    charge(list, 'shift unshift reverse copyWithin join filter map', own);
    charge(list, 'slice concat flat flatMap toReversed toSpliced with', made);
    charge(list, 'push', given);
    charge(list, 'set', first);
    charge(list, 'fill', (self, args) =>
      max(0, placeIn(self, args[2], lengthOf(self)) - placeIn(self, args[1])),
    );
    charge(list, 'splice', (self, args, removed) => {
      const added = max(0, args.length - 2);
      const moved = added === lengthOf(removed) ? added : lengthOf(self) - placeIn(self, args[0]);
      return lengthOf(removed) + moved;
    });
    charge(
      list,
      'sort toSorted',
      (self, args) => lengthOf(self) * (args[0] ? 1 : ceil(log2(lengthOf(self) + 1))),
    );
  }
  // Spreading, `new Set(list)` and the like all go through an iterator.
  for (const iterable of [[], '', new Set(), new Map()]) {
    charge(getPrototypeOf(iterable[Symbol.iterator]()), 'next', one);
  }
  charge(Array, 'from', made);
  charge(
    Set.prototype,
    'union intersection difference symmetricDifference',
    (_self, _args, result) => result.size,
  );
  charge(Math, 'max min hypot', given);
  charge(Object, 'keys values entries getOwnPropertyNames', made);
  charge(Reflect, 'ownKeys', made);
  charge(Object, 'assign', (_, args) => {
    let fields = 0;
    for (let at = 1; at < args.length; at++) fields += fieldsOf(args[at]);
    return fields;
  });
  charge(JSON, 'stringify', made);
  charge(JSON, 'parse', first);

  const text = String.prototype;
  charge(text, 'indexOf', searched);
  charge(text, 'lastIndexOf', searchedBack);
  charge(text, 'includes', (self, args, has) =>
    searched(self, args, has ? textIndexOf(self, args[0], args[1]) : -1),
  );
  charge(text, 'startsWith endsWith', first);
  charge(text, 'split replace replaceAll', own);
  charge(
    text,
    'slice substring substr repeat padStart padEnd toLowerCase toUpperCase trim trimStart trimEnd normalize',
    made,
  );
  charge(RegExp.prototype, 'exec', (pattern, args, match) => {
    if (!match) return pattern.sticky ? 1 : lengthOf(args[0]);
    return match[0].length + (pattern.global || pattern.sticky ? 1 : match.index);
  });

  afterNew(
    'Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array',
    (list) => spend(lengthOf(list)),
  );

  return {
    emit,
    wrap:
      (learnersFunction) =>
      (...args) => {
        const before = meter.steps;
        const answer = apply(learnersFunction, undefined, args);
        report(`${meter.steps - before}`);
        return answer;
      },
    fail() {},
  };
}
