/* eslint-disable @typescript-eslint/no-explicit-any -- These handle whatever a program holds. */
import type { ShownValue } from '../../../lib/notebook/outputs.ts';
import type { VALUE_LIMITS } from '../requests.ts';

export interface Shower {
  spell(value: unknown): string;
  unfold(value: unknown): ShownValue;
}

/** A list, a set, a map or an object. Each item is read only when it is asked for. */
interface Contents {
  readonly brackets: readonly [string, string];
  readonly size: number;
  /** What stands between a name and its value, where names are spelled. */
  readonly joiner?: string;
  next(): readonly [name: string, value: unknown];
}

/** Runs inside the interpreter, from its text, so it can use nothing from outside itself. It runs no getter. */
export function showRuntime(limits: typeof VALUE_LIMITS): Shower {
  const { Array, ArrayBuffer, DataView, Date, Error, Iterator, Map, Promise, RegExp, Set, String } =
    globalThis;
  const { getOwnPropertyDescriptor, getPrototypeOf, is, keys } = Object;
  const { stringify } = JSON;
  const PlainDate = getPrototypeOf(Date);
  const MAX_TEXT_DEPTH = 20;
  const GETTER = {};

  const cut = (text: string, room: number): string =>
    text.length > room
      ? `${text.slice(0, room < 0 ? 0 : room).replace(/[\ud800-\udbff]$/, '')}…`
      : text;

  function field(object: object, key: string | number): any {
    const found = getOwnPropertyDescriptor(object, key);
    return found?.get ? GETTER : found?.value;
  }

  function classOf(object: object): string {
    const prototype = getPrototypeOf(object);
    const maker = prototype && field(prototype, 'constructor');
    const name = typeof maker === 'function' && field(maker, 'name');
    return typeof name === 'string' ? name : '';
  }

  function spellWhole(value: any, room: number): string | undefined {
    if (value === GETTER) return '(getter)';
    if (typeof value === 'string') return stringify(cut(value, room));
    if (typeof value === 'bigint') return `${cut(`${value}`, room)}n`;
    if (typeof value === 'function') return `[Function ${field(value, 'name') || '(no name)'}]`;
    if (typeof value !== 'object' || value === null) return is(value, -0) ? '-0' : String(value);
    if (value instanceof Error || value instanceof RegExp) return cut(String(value), room);
    if (value instanceof PlainDate) return value.toJSON() ?? 'Invalid Date';
    if (value instanceof Promise) return '[Promise]';
    return value instanceof Iterator && keys(value).length === 0
      ? `[${(value as any)[Symbol.toStringTag] ?? 'Iterator'}]`
      : undefined;
  }

  function contentsOf(value: any, open: object[]): Contents {
    const name = classOf(value);
    let at = -1;
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))) {
      const { length: size } = value as unknown[];
      const start = Array.isArray(value) ? '[' : `${name}(${size}) [`;
      return { brackets: [start, ']'], size, next: () => [`${++at}`, field(value, at)] };
    }
    if (value instanceof Set || value instanceof Map) {
      const isMap = value instanceof Map;
      const entries = (isMap ? Map : Set).prototype.entries.call(value as any);
      return {
        brackets: [`${name}(${value.size}) {`, '}'],
        size: value.size,
        joiner: isMap ? ' => ' : undefined,
        next() {
          const [key, item] = entries.next().value as unknown[];
          return [isMap ? spell(key, limits.partText, [...open, value]) : `${++at}`, item];
        },
      };
    }
    const names = keys(value);
    return {
      brackets: [name && name !== 'Object' ? `${name} {` : '{', '}'],
      size: names.length,
      joiner: ': ',
      next: () => [cut(names[++at], limits.partText), field(value, names[at])],
    };
  }

  function spell(value: any, room: number, open: object[]): string {
    try {
      const whole = spellWhole(value, room);
      if (whole !== undefined) return whole;
      if (open.includes(value)) return '(itself)';
      if (open.length > MAX_TEXT_DEPTH) return '…';
      const { brackets, size, joiner, next } = contentsOf(value, open);
      const inside = [...open, value];
      let text = brackets[0];
      for (let at = 0; at < size; at++) {
        if (at > 0) text += ', ';
        if (text.length >= room) return `${text}… ${size - at} more${brackets[1]}`;
        const [name, item] = next();
        const needsQuotes = joiner === ': ' && !/^[\p{L}\d_$]+$/u.test(name);
        if (joiner) text += (needsQuotes ? stringify(name) : name) + joiner;
        text += spell(item, room - text.length, inside);
      }
      return text + brackets[1];
    } catch {
      return '(cannot be shown)';
    }
  }

  /** Level by level, so that the first part cannot use up the room of the others. */
  function unfold(root: unknown): ShownValue {
    const top = { text: spell(root, limits.text, []) };
    const waiting: [shown: any, value: any, open: object[]][] = [[top, root, []]];
    let room: number = limits.allParts;
    for (const [shown, value, open] of waiting) {
      if (room <= 0) break;
      if (open.length === limits.depth || open.includes(value)) continue;
      try {
        if (spellWhole(value, 0) !== undefined) continue;
        const { size, next } = contentsOf(value, open);
        const inside = [...open, value];
        for (let at = 0; at < size && at < limits.parts; at++, room--) {
          const [name, item] = next();
          const part = { text: spell(item, limits.partText, inside) };
          (shown.parts ??= []).push([name, part]);
          waiting.push([part, item, inside]);
        }
        if (size > limits.parts) shown.leftOut = size - limits.parts;
      } catch {
        // A proxy may refuse anything. Its text is enough.
      }
    }
    return top;
  }

  return { spell: (value) => spell(value, limits.text, []), unfold };
}
