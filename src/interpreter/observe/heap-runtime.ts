/* eslint-disable @typescript-eslint/no-explicit-any -- These handle whatever a program holds. */
import type { ObjectKind, TRACE_LIMITS } from '../../lib/program-trace/format.ts';
import type { BuiltIns } from './built-ins.ts';

/** Keeps a trace's copy of the heap. Changes and values are written as JSON text. */
export interface HeapRecorder {
  /** Adds a change to the step that is being made. */
  change(text: string): void;
  /** A value. An object that is new here gets its id, and its contents follow in `take`. */
  write(value: unknown): string;
  isKnown(value: unknown): boolean;
  /** Records what changed in an object. In a list, `places` may say where to look. */
  refresh(object: unknown, places?: readonly unknown[]): void;
  /** This step's changes, each after a comma. */
  take(): string;
  /** True once the trace has had all the room, or all the time, that it may. */
  isFull(): boolean;
}

interface Copy {
  readonly id: number;
  readonly kind: ObjectKind;
  readonly object: any;
  items: unknown[];
  size: number;
}

/**
 * Runs inside the interpreter, from its text. It runs none of the program's getters, and once the
 * program has begun it uses no global, method or iterator, since the program may have replaced it.
 */
export function heapRuntime(
  { original, afterCall, afterNew, typedArray }: BuiltIns,
  limits: typeof TRACE_LIMITS,
): HeapRecorder {
  const MAX_ITEMS_COMPARED = 12_000_000;
  /** Once a step's new objects hold this many items, any more of them are shown as "…". */
  const MAX_ITEMS_A_STEP = 50_000;
  const CHARACTERS_A_VALUE = 32;

  const { getOwnPropertyDescriptor, getPrototypeOf, hasOwn, is, keys, prototype: plain } = Object;
  const [{ isArray }, { stringify }, toText, global] = [Array, JSON, String, globalThis];
  const slice = original(String.prototype, 'slice');
  const typedName = original(typedArray, Symbol.toStringTag as never);
  const typedLength = original(typedArray, 'length');
  const [lookUp, keep] = ['get', 'set'].map((name) => original(WeakMap.prototype, name));
  const collections = [Set, Map].map(({ prototype }) => ({
    size: original(prototype, 'size'),
    entries: original(prototype, 'entries'),
    next: original(getPrototypeOf(new (prototype.constructor as any)().entries()), 'next'),
  }));
  const GETTER = Symbol();

  const copies = new WeakMap<object, Copy>();
  const proxies = new WeakMap<object, true>();
  const mayHaveGetters = new WeakMap<object, true>();
  afterNew('Proxy', (made) => keep(proxies, made, true));
  afterCall(Proxy, 'revocable', (_self, _args, { proxy }) => keep(proxies, proxy, true));
  for (const owner of [Object, Reflect]) {
    afterCall(owner, 'defineProperty defineProperties setPrototypeOf', (_, args) => {
      if (isObject(args[0])) keep(mayHaveGetters, args[0], true);
    });
  }
  afterCall(
    plain,
    '__defineGetter__',
    (self) => isObject(self) && keep(mayHaveGetters, self, true),
  );

  const unread: Copy[] = [];
  let ids = 0;
  let changes = '';
  let values = 0;
  let promised = 0;
  let compared = 0;

  function isObject(value: unknown): boolean {
    return typeof value === 'function' || (typeof value === 'object' && value !== null);
  }

  function field(object: object, key: string | number): unknown {
    const found = lookUp(proxies, object) ? undefined : getOwnPropertyDescriptor(object, key);
    return found && (hasOwn(found, 'value') ? found.value : GETTER);
  }

  function hasSize(object: object, collection: number): boolean {
    try {
      return collections[collection].size(object) >= 0;
    } catch {
      return false;
    }
  }

  function kindOf(object: object): ObjectKind {
    if (typeof object === 'function') return 'function';
    if (isArray(object) || typedName(object)) return 'list';
    if (getPrototypeOf(object) === plain) return 'object';
    return hasSize(object, 0) ? 'set' : hasSize(object, 1) ? 'dict' : 'object';
  }

  function nameOf(object: object, kind: ObjectKind): unknown {
    if (kind === 'function') return field(object, 'name');
    const prototype = kind === 'object' && getPrototypeOf(object);
    const maker = prototype && prototype !== plain && field(prototype, 'constructor');
    return typeof maker === 'function' && field(maker, 'name');
  }

  function change(text: string): void {
    values++;
    changes += `,${text}`;
  }

  function writeText(text: string): string {
    const kept = text.length > limits.characters ? `${slice(text, 0, limits.characters)}…` : text;
    values += (kept.length / CHARACTERS_A_VALUE) | 0;
    return stringify(kept);
  }

  function writeObject(object: object): string {
    const known = lookUp(copies, object);
    if (known) return `[${known.id}]`;
    if (object === global) return '{"text":"globalThis"}';
    if (lookUp(proxies, object)) return '{"text":"Proxy"}';
    if (promised > MAX_ITEMS_A_STEP) return '{"text":"…"}';
    const kind = kindOf(object);
    const name = nameOf(object, kind);
    const copy = { id: ids++, kind, object, items: [], size: 0 };
    change(
      `["new",${copy.id},"${kind}"${name && typeof name === 'string' ? `,${writeText(name)}` : ''}]`,
    );
    keep(copies, object, copy);
    if (kind !== 'function') unread[unread.length] = copy;
    promised += least(sizeOf(copy), limits.items);
    return `[${copy.id}]`;
  }

  function write(value: any): string {
    values++;
    if (typeof value === 'number' && value - value === 0) return `${value}`;
    if (typeof value === 'string') return writeText(value);
    if (typeof value === 'boolean' || value === null) return `${value}`;
    if (isObject(value)) return writeObject(value);
    const text = value === GETTER ? '(getter)' : toText(value);
    return `{"text":${writeText(typeof value === 'bigint' ? `${text}n` : text)}}`;
  }

  const least = (a: number, b: number): number => (a < b ? a : b);
  const lengthOf = (list: any): number => (isArray(list) ? list.length : typedLength(list));

  function sizeOf({ kind, object }: Copy): number {
    if (kind === 'list') return lengthOf(object);
    if (kind === 'set' || kind === 'dict') return collections[kind === 'set' ? 0 : 1].size(object);
    return keys(object).length;
  }

  function splice(copy: Copy, at: number, removed: number, from: unknown[], end: number): void {
    let added = '';
    for (let place = at; place < end; place++) added += `,${write(from[place])}`;
    change(`["splice",${copy.id},${at},${removed}${added}]`);
  }

  function resize(copy: Copy, size: number): void {
    if (size !== copy.size && (size > limits.items || copy.size > limits.items)) {
      change(`["size",${copy.id},${size}]`);
    }
    copy.size = size;
  }

  /** Fills `items` with the first of them, and gives the true count. */
  function read({ kind, object }: Copy, items: unknown[]): number {
    if (kind === 'list') {
      const size = lengthOf(object);
      const careful = lookUp(mayHaveGetters, object);
      for (let at = 0, end = least(size, limits.items); at < end; at++) {
        items[at] = careful ? field(object, at) : object[at];
      }
      return size;
    }
    if (kind === 'object') {
      const names = keys(object);
      compared += names.length * 2;
      for (let at = 0, end = least(names.length, limits.items); at < end; at++) {
        items[2 * at] = names[at];
        items[2 * at + 1] = field(object, names[at]);
      }
      return names.length;
    }
    const { size, entries, next } = collections[kind === 'set' ? 0 : 1];
    const iterator = entries(object);
    for (let left = least(size(object), limits.items); left > 0; left--) {
      const entry = next(iterator).value;
      items[items.length] = entry[0];
      if (kind === 'dict') items[items.length] = entry[1];
    }
    compared += items.length;
    return size(object);
  }

  function compareAll(copy: Copy): void {
    const before = copy.items;
    const after: unknown[] = [];
    resize(copy, read(copy, after));
    compared += after.length;
    const shared = least(before.length, after.length);
    let start = 0;
    while (start < shared && (before[start] === after[start] || is(before[start], after[start])))
      start++;
    let tail = 0;
    while (
      start + tail < shared &&
      is(before[before.length - 1 - tail], after[after.length - 1 - tail])
    )
      tail++;
    if (before.length === after.length) {
      for (let at = start, end = shared - tail; at < end; at++) {
        let stop = at;
        while (stop < end && !is(before[stop], after[stop])) stop++;
        if (stop > at) splice(copy, at, stop - at, after, stop);
        at = stop;
      }
    } else splice(copy, start, before.length - tail - start, after, after.length - tail);
    copy.items = after;
  }

  /** Compares only these places and the end, so that filling a long list is not quadratic. */
  function comparePlaces(copy: Copy, places: readonly unknown[]): void {
    const { object, items } = copy;
    resize(copy, lengthOf(object));
    const before = items.length;
    const after = least(copy.size, limits.items);
    for (let each = 0; each < places.length; each++) {
      const at = places[each] as number;
      if (!(at < before && at < after) || is(items[at], object[at])) continue;
      items[at] = object[at];
      splice(copy, at, 1, items, at + 1);
    }
    if (before === after) return;
    for (let at = before; at < after; at++) items[at] = object[at];
    items.length = after;
    splice(copy, least(before, after), before - least(before, after), items, after);
  }

  function arePlaces(places: readonly unknown[]): boolean {
    for (let each = 0; each < places.length; each++) {
      const at = places[each];
      if (typeof at !== 'number' || at !== at >>> 0) return false;
    }
    return true;
  }

  return {
    change,
    write,
    isKnown: (value) => !isObject(value) || lookUp(copies, value) !== undefined,
    refresh(object, places) {
      const copy: Copy | undefined = lookUp(copies, object);
      if (!copy || copy.kind === 'function') return;
      const isSimple = copy.kind === 'list' && !lookUp(mayHaveGetters, object);
      if (isSimple && places && arePlaces(places)) comparePlaces(copy, places);
      else compareAll(copy);
    },
    take() {
      // The loop also visits what it adds, so a long chain of objects needs no recursion.
      for (let each = 0; each < unread.length; each++) compareAll(unread[each]);
      unread.length = 0;
      const taken = changes;
      changes = '';
      promised = 0;
      return taken;
    },
    isFull: () => values > limits.values || compared > MAX_ITEMS_COMPARED,
  };
}
