// Turns a value into the spots that it marks, given what its variable means.
import type { Value } from '../format.ts';
import type { TraceState } from '../reader.ts';
import type { HeapObject } from '../values.ts';
import type { Answer } from './answer.ts';
import { asNumber, itemsOf, objectOf } from './heap.ts';
import type { Context, Spot, World } from './world.ts';

/** What a number stands for: a scale of the chapter's, or an index into a list variable. */
export type Unit = { readonly scale: string } | { readonly list: string; readonly items?: Unit };

export interface Meaning {
  /** `one` labels a thing, `many` marks each item, and `table` notes a value beside each key. */
  readonly as: 'one' | 'many' | 'table' | 'answer-item' | 'answer' | 'board' | 'hidden';
  readonly unit?: Unit;
  /** For the legend: "position", "index in sorted". */
  readonly label: string;
}

export const isLabel = ({ as }: Meaning): boolean => as === 'one' || as === 'answer-item';

export interface Mark extends Spot {
  /** Its index in a list, or its value in a table. */
  readonly note?: string;
}

export interface Setting extends Context {
  readonly heap: TraceState;
  readonly world: World<unknown>;
  readonly answer: Answer<unknown>;
}

const MAX_FIELDS = 12;
const MAX_NOTE_LENGTH = 4;

/** One thing with facts about it, such as `[index, segment]` or `{ room, keys }`. */
function isRecord({ kind, keys, values }: HeapObject, setting: Setting): boolean {
  if (values.length > MAX_FIELDS || kind === 'set') return false;
  if (keys)
    return keys.some(
      (key) => typeof asNumber(key) === 'string' && !spotOf(key, undefined, setting, false),
    );
  return (
    new Set(values.map((value) => objectOf(value, setting.heap)?.kind ?? typeof value)).size > 1
  );
}

function spotOf(
  value: Value,
  unit: Unit | undefined,
  setting: Setting,
  looksInside = true,
): Spot | undefined {
  const { world, heap } = setting;
  if (unit) {
    if (typeof value !== 'number') return undefined;
    if ('scale' in unit) {
      return world.scales[unit.scale].holds(value) ? { sort: unit.scale, id: value } : undefined;
    }
    const frame = heap.frames.filter(({ variables }) => variables.has(unit.list)).at(-1);
    const item = itemsOf(frame?.variables.get(unit.list), heap)?.[value];
    return item === undefined ? undefined : spotOf(item, unit.items, setting);
  }
  if (typeof value === 'number') return undefined;
  const spot = world.recognise(value, setting);
  const object = spot || !looksInside ? undefined : objectOf(value, heap);
  if (!object || !isRecord(object, setting)) return spot;
  // An exit stands for a room, but a whole floor does not stand for its start.
  const isWhole = object.values.some((field) => objectOf(field, heap)?.keys);
  if (isWhole && setting.inputPaths.has(object.id)) return undefined;
  for (const field of object.values) {
    const found = spotOf(field, undefined, setting, false);
    if (found) return found;
  }
  return undefined;
}

/** A record also marks the things of other sorts that it carries, as a state does its keys. */
function readOne(value: Value, unit: Unit | undefined, setting: Setting): Mark[] | undefined {
  const spot = spotOf(value, unit, setting);
  const object = objectOf(value, setting.heap);
  const isPlain =
    !object || setting.inputPaths.has(object.id) || setting.world.recognise(value, setting);
  if (!spot || isPlain) return spot && [spot];
  const carried = object.values
    .flatMap((field) => itemsOf(field, setting.heap) ?? [])
    .flatMap((item) => spotOf(item, undefined, setting, false) ?? []);
  return [spot, ...carried.filter(({ sort }) => sort !== spot.sort)];
}

function readMany(
  object: HeapObject,
  unit: Unit | undefined,
  setting: Setting,
): Mark[] | undefined {
  const { heap, inputPaths } = setting;
  if (object.keys && !unit && object.keys.some((key) => spotOf(key, unit, setting, false))) {
    // Rooms that wait under each key are a group of rooms, but each room's parent is a table.
    const [key, value] = [object.keys[0], object.values[0]];
    const held = spotOf(itemsOf(value, heap)?.[0] ?? value, unit, setting);
    if (held?.sort === spotOf(key, unit, setting)?.sort) return undefined;
  } else if (object.keys && isRecord(object, setting) && !unit) return undefined;
  const hasOrder =
    !(object.kind === 'set' && heap.language === 'python') &&
    (inputPaths.get(object.id)?.length ?? 1) === 1;
  const marks: Mark[] = [];
  let unread = 0;
  object.values.forEach((value, at) => {
    const spot = spotOf(value, unit, setting);
    const nested = spot ? undefined : itemsOf(value, heap)?.slice(0, MAX_FIELDS);
    const spots = spot
      ? [spot]
      : (nested ?? []).flatMap((item) => spotOf(item, unit, setting) ?? []);
    if (spots.length === 0 && nested?.length !== 0) unread++;
    for (const each of spots) marks.push({ ...each, note: hasOrder ? String(at) : undefined });
  });
  return unread > marks.length ? undefined : marks;
}

function readTable(
  object: HeapObject,
  unit: Unit | undefined,
  setting: Setting,
): Mark[] | undefined {
  if (object.kind === 'set') return undefined;
  const marks: Mark[] = [];
  let unread = 0;
  object.values.forEach((value, at) => {
    const key = object.keys ? object.keys[at] : at;
    const spot = spotOf(unit ? asNumber(key) : key, unit, setting);
    const isPlain = typeof value !== 'string' && !Array.isArray(value);
    if (!spot || (unit && !isPlain)) return void unread++;
    const isBlank = value === false || (unit && typeof value === 'object');
    const note = typeof value === 'number' ? String(value) : undefined;
    if (isBlank) return;
    marks.push({ ...spot, note: note && note.length > MAX_NOTE_LENGTH ? '…' : note });
  });
  return unread * 2 > object.values.length ? undefined : marks;
}

/** Undefined if the value cannot be read in this way. An empty list can be read, and marks nothing. */
export function readValue(
  value: Value,
  { as, unit }: Omit<Meaning, 'label'>,
  setting: Setting,
): Mark[] | undefined {
  if (as === 'one') return readOne(value, unit, setting);
  const { heap, world, answer } = setting;
  const object = objectOf(value, heap);
  if (!object) return undefined;
  if (as === 'many') return readMany(object, unit, setting);
  if (as === 'table') return readTable(object, unit, setting);
  if (as !== 'answer-item') return [];
  if (!world.answerItems) return undefined;
  const id = itemsOf(answer.valueAt(heap), heap)?.findIndex(
    (item) => String(item) === String(value) && Array.isArray(item),
  );
  return id === undefined || id < 0 ? undefined : [{ sort: world.answerItems, id }];
}
