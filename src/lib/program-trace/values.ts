import type { Language } from '../exercise/program.ts';
import { isReference, type ObjectKind, type Value } from './format.ts';

export interface HeapObject {
  readonly id: number;
  readonly kind: ObjectKind;
  /** A function's name, or the class of an instance. */
  readonly name?: string;
  /** For a `dict` or an `object`, one for each value. */
  readonly keys?: readonly Value[];
  readonly values: readonly Value[];
  /** More than there are `values`, if the trace kept only the first of them. */
  readonly size: number;
}

/** The objects at one step. Every `TraceState` is one. */
export interface Heap {
  readonly language: Language;
  /** Undefined before the object is made. */
  object(id: number): HeapObject | undefined;
}

const MAX_JSON_VALUES = 20_000;
const MAX_JSON_DEPTH = 50;

export const keyText = (key: Value, heap: Heap): string =>
  typeof key === 'string' ? key : toText(key, heap);

/**
 * Sets, tuples and deques become lists, and dicts become objects. What JSON cannot hold becomes its
 * text. An object inside itself, and the rest of a huge one, become "…".
 */
export function toJson(value: Value, heap: Heap): unknown {
  const open = new Set<number>();
  let room = MAX_JSON_VALUES;
  const convert = (value: Value): unknown => {
    room--;
    if (typeof value !== 'object' || value === null) return value;
    if (!isReference(value)) return value.text;
    const object = heap.object(value[0]);
    if (!object || open.has(object.id) || room < 0 || open.size > MAX_JSON_DEPTH) return '…';
    if (object.kind === 'function') return toText(value, heap);
    open.add(object.id);
    const values = object.values.map(convert);
    open.delete(object.id);
    const entries = object.keys?.map((key, at) => [keyText(key, heap), values[at]]);
    return entries ? Object.fromEntries(entries) : values;
  };
  return convert(value);
}

function plainText(value: null | boolean | number | string, language: Language): string {
  if (language === 'python' && value === null) return 'None';
  if (language === 'python' && typeof value === 'boolean') return value ? 'True' : 'False';
  const text = JSON.stringify(value);
  if (typeof value !== 'string' || value.includes("'")) return text;
  return `'${text.slice(1, -1).replaceAll('\\"', '"')}'`;
}

function brackets({ kind, name, size }: HeapObject, language: Language): [string, string] {
  if (kind === 'list') return ['[', ']'];
  if (kind === 'tuple') return ['(', size === 1 ? ',)' : ')'];
  if (kind === 'deque') return ['deque([', '])'];
  if (language === 'python') {
    if (kind === 'object' && name) return [`${name}(`, ')'];
    return kind === 'set' && size === 0 ? ['set(', ')'] : ['{', '}'];
  }
  const label = kind === 'object' ? name : kind === 'set' ? 'Set' : 'Map';
  return [label ? `${label} {` : '{', '}'];
}

/** A value as its language writes it. Items that begin past `length` characters become "…". */
export function toText(value: Value, heap: Heap, length = 60): string {
  const { language } = heap;
  const open = new Set<number>();
  let text = '';

  function writeKey(key: Value, { kind, name }: HeapObject): void {
    const isField = kind === 'object' && (language === 'javascript' || name);
    if (isField && typeof key === 'string' && /^[\p{L}\d_$]+$/u.test(key)) text += key;
    else write(key);
    if (language === 'python') text += isField ? '=' : ': ';
    else text += isField ? ': ' : ' => ';
  }

  function writeObject(object: HeapObject): void {
    const [opening, closing] = brackets(object, language);
    open.add(object.id);
    text += opening;
    for (let at = 0; at < object.size; at++) {
      if (at > 0) text += ', ';
      if (text.length >= length || at === object.values.length) {
        text += '…';
        break;
      }
      if (object.keys) writeKey(object.keys[at], object);
      write(object.values[at]);
    }
    text += closing;
    open.delete(object.id);
  }

  function write(value: Value): void {
    if (typeof value !== 'object' || value === null) {
      const isLong = typeof value === 'string' && value.length > length;
      text += plainText(isLong ? `${[...value].slice(0, length).join('')}…` : value, language);
    } else if (!isReference(value)) text += value.text;
    else {
      const object = heap.object(value[0]);
      if (!object || open.has(object.id)) text += '…';
      else if (object.kind === 'function') text += `function ${object.name ?? ''}`.trim();
      else writeObject(object);
    }
  }

  write(value);
  return text;
}
