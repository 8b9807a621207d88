import { InputError } from '../../input-error.ts';
import { formatNumber, quote } from '../../words.ts';
import { MAX_SMALL_KEYS, type Cell, type Exit, type Room } from '../dungeon.ts';
import type { Field, Literal } from './literal.ts';

export function fieldOf(literal: Literal, name: string): Literal | undefined {
  if (literal.kind !== 'object') return undefined;
  return literal.fields.findLast((field) => field.name === name)?.value;
}

export const plainValue = (literal: Literal | undefined): unknown =>
  literal?.kind === 'plain' ? literal.value : undefined;

/** Rooms and keys may be numbered as well as named. */
export function asName(literal: Literal | undefined): string | undefined {
  const value = plainValue(literal);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

function isNothing(literal: Literal): boolean {
  const value = plainValue(literal);
  return value === null || value === false || value === '';
}

export function nameOfField({ name, line }: Field): string {
  if (name !== undefined) return name;
  throw new InputError('This name is worked out by code, which is never run. Write it out.', line);
}

function readKeys(owner: Literal, field: string, room: string): string[] {
  const literal = fieldOf(owner, field);
  if (!literal) return [];
  const items = literal.kind === 'list' ? literal.items : [literal];
  const names = items
    .filter((item) => !isNothing(item))
    .map((item) => {
      const name = asName(item);
      if (name !== undefined) return name;
      throw new InputError(
        `In the room ${quote(room)}, “${field}” must name keys in quotes, as in ["iron key"].`,
        item.line,
      );
    });
  return [...new Set(names)];
}

function readExit(literal: Literal, room: string, listedAs?: string): Exit {
  const to = asName(fieldOf(literal, 'to') ?? literal);
  if (to === undefined) {
    throw new InputError(`An exit of ${quote(room)} must name a room in quotes.`, literal.line);
  }
  const direction = listedAs ?? asName(fieldOf(literal, 'direction'));
  const needs = readKeys(literal, 'needs', room);
  return {
    to,
    ...(direction !== undefined && { direction }),
    ...(needs.length > 0 && { needs }),
    ...(plainValue(fieldOf(literal, 'spends')) === true && { spends: true }),
    ...(plainValue(fieldOf(literal, 'blocked')) === true && { blocked: true }),
  };
}

function readExits(literal: Literal | undefined, room: string): Exit[] {
  if (!literal) return [];
  if (literal.kind !== 'object') {
    const items = literal.kind === 'list' ? literal.items : [literal];
    return items.filter((item) => !isNothing(item)).map((item) => readExit(item, room));
  }
  const directions = new Set<string>();
  return literal.fields.flatMap((field) => {
    const direction = nameOfField(field);
    if (directions.has(direction)) {
      throw new InputError(`${quote(room)} has two exits called ${quote(direction)}.`, field.line);
    }
    directions.add(direction);
    return isNothing(field.value) ? [] : [readExit(field.value, room, direction)];
  });
}

function readSmallKeys(literal: Literal | undefined, room: string): number {
  if (!literal || isNothing(literal)) return 0;
  const value = Number(plainValue(literal));
  if (Number.isInteger(value) && value >= 0 && value <= MAX_SMALL_KEYS) return value;
  throw new InputError(
    `In the room ${quote(room)}, “smallKeys” must be a whole number from 0 to ${formatNumber(MAX_SMALL_KEYS)}.`,
    literal.line,
  );
}

/** A game may use `at` for something of its own, so anything but a cell is ignored. */
function readCell(literal: Literal | undefined): Cell | undefined {
  if (literal?.kind !== 'list' || literal.items.length !== 2) return undefined;
  const [x, y] = literal.items.map(plainValue);
  return Number.isInteger(x) && Number.isInteger(y) ? [Number(x), Number(y)] : undefined;
}

export function readRoom(name: string, literal: Literal): Room {
  if (literal.kind !== 'object') {
    throw new InputError(
      `The room ${quote(name)} must be written in braces, as in { "exits": ["hall"] }.`,
      literal.line,
    );
  }
  literal.fields.forEach(nameOfField);
  const smallKeys = readSmallKeys(fieldOf(literal, 'smallKeys'), name);
  const at = readCell(fieldOf(literal, 'at'));
  return {
    name,
    exits: readExits(fieldOf(literal, 'exits'), name),
    keys: readKeys(literal, 'keys', name),
    locked: readKeys(literal, 'locked', name),
    ...(smallKeys > 0 && { smallKeys }),
    ...(plainValue(fieldOf(literal, 'goal')) === true && { goal: true }),
    ...(at && { at }),
  };
}
