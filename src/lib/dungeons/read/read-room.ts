import { InputError } from '../../input-error.ts';
import { formatNumber, quote } from '../../words.ts';
import { checkExitCount, checkKeyCount } from '../check-setup.ts';
import { MAX_SMALL_KEYS, type Cell, type Exit, type Room } from '../dungeon.ts';
import type { Field, Literal } from './literal.ts';
import { looksLikeLock } from './lock-like.ts';
import type { WarningList } from './warning-list.ts';

type Owner = 'dungeon' | 'room' | 'exit';
type Fields = Partial<Record<string, Literal>>;

const KNOWN_FIELDS = {
  room: ['exits', 'keys', 'locked', 'smallKeys', 'goal', 'at'],
  exit: ['to', 'direction', 'needs', 'spends', 'blocked'],
};

export function nameOfField({ name, key }: Field): string {
  if (name !== undefined) return name;
  throw new InputError(
    'This name is worked out by code, which is never run. Write it out.',
    key.line,
  );
}

function readSmallKeys(literal: Literal | undefined, room: string): number {
  if (!literal || literal.isNothing) return 0;
  const value = Number(literal.value);
  if (Number.isInteger(value) && value >= 0 && value <= MAX_SMALL_KEYS) return value;
  throw new InputError(
    `In the room ${quote(room)}, “smallKeys” must be a whole number from 0 to ${formatNumber(MAX_SMALL_KEYS)}.`,
    literal.line,
  );
}

/** A game may use `at` for something of its own, so anything but a cell is ignored. */
function readCell(literal: Literal | undefined): Cell | undefined {
  const [x, y, more] = literal?.kind === 'list' ? literal.items() : [];
  const isCell = !more && Number.isInteger(x?.value) && Number.isInteger(y?.value);
  return isCell ? [Number(x.value), Number(y.value)] : undefined;
}

/** Reads the rooms of one dungeon in turn, and counts their exits and keys against the limits. */
export class RoomReader {
  readonly #warnings: WarningList;
  /** One copy of each name, however often it is written. */
  readonly #keys = new Map<string, string>();
  #room = '';
  #exits = 0;

  constructor(warnings: WarningList) {
    this.#warnings = warnings;
  }

  read(name: string, literal: Literal): Room {
    if (literal.kind !== 'object') {
      throw new InputError(
        `The room ${quote(name)} must be written in braces, as in { "exits": ["hall"] }.`,
        literal.line,
      );
    }
    this.#room = name;
    const fields = this.#knownFields(literal, 'room');
    const smallKeys = readSmallKeys(fields.smallKeys, name);
    const at = readCell(fields.at);
    return {
      name,
      exits: this.#readExits(fields.exits),
      keys: this.#readKeys(fields, 'keys'),
      locked: this.#readKeys(fields, 'locked'),
      ...(smallKeys > 0 && { smallKeys }),
      ...(fields.goal?.value === true && { goal: true }),
      ...(at && { at }),
    };
  }

  /** For a field that is not read. */
  warnIfLock({ name, key, value }: Field, owner: Owner): void {
    if (name === undefined || value.isNothing || value.isEmpty || !looksLikeLock(name)) return;
    this.#warnings.add(() => {
      const [field, room] = [quote(name), quote(this.#room)];
      const sentences = {
        dungeon: `The dungeon has ${field}, which is not read. Write “locked” and “keys” in a room, or “needs” in an exit.`,
        room: `The room ${room} has ${field}, which is not read. Write “locked” for the keys that open a room, and “keys” for those that lie in it.`,
        exit: `An exit of ${room} has ${field}, which is not read. Write “needs” for the keys that open an exit.`,
      };
      return `Line ${key.line}: ${sentences[owner]}`;
    });
  }

  #knownFields(literal: Literal, owner: 'room' | 'exit'): Fields {
    const known: Fields = {};
    for (const field of literal.fields()) {
      const name = owner === 'room' ? nameOfField(field) : field.name;
      if (name === undefined) {
        this.#warnings.add(
          () =>
            `Line ${field.key.line}: Part of an exit of ${quote(this.#room)} is worked out by code, and is not read.`,
        );
      } else if (KNOWN_FIELDS[owner].includes(name)) known[name] = field.value;
      else this.warnIfLock(field, owner);
    }
    return known;
  }

  #readKeys(fields: Fields, field: 'keys' | 'locked' | 'needs'): string[] {
    if (!fields[field]) return [];
    const [names, repeated] = [new Set<string>(), new Set<string>()];
    for (const item of fields[field].items()) {
      const { name } = item;
      if (item.isNothing) continue;
      if (name === undefined) {
        throw new InputError(
          `In the room ${quote(this.#room)}, “${field}” must name keys in quotes, as in ["iron key"].`,
          item.line,
        );
      }
      if (!names.has(name)) {
        if (!this.#keys.has(name)) checkKeyCount(this.#keys.set(name, name).size);
        names.add(this.#keys.get(name) ?? name);
      } else if (field === 'needs' && !repeated.has(name)) {
        repeated.add(name);
        this.#warnings.add(
          () =>
            `Line ${item.line}: An exit of ${quote(this.#room)} needs ${quote(name)} more than once, but keys are not counted, so one is enough. Give each its own name.`,
        );
      }
    }
    return [...names];
  }

  #readFlag(fields: Fields, field: 'spends' | 'blocked'): boolean {
    const literal = fields[field];
    if (literal && literal.value !== true && literal.value !== 0 && !literal.isNothing) {
      this.#warnings.add(
        () =>
          `Line ${literal.line}: In an exit of ${quote(this.#room)}, “${field}” is not read, because it is not true or false.`,
      );
    }
    return literal?.value === true;
  }

  #readExit(literal: Literal, listedAs?: string): Exit {
    checkExitCount(++this.#exits);
    const fields = this.#knownFields(literal, 'exit');
    const to = (fields.to ?? literal).name;
    if (to === undefined) {
      throw new InputError(
        `An exit of ${quote(this.#room)} must name a room in quotes.`,
        literal.line,
      );
    }
    const direction = listedAs ?? fields.direction?.name;
    const needs = this.#readKeys(fields, 'needs');
    return {
      to,
      ...(direction !== undefined && { direction }),
      ...(needs.length > 0 && { needs }),
      ...(this.#readFlag(fields, 'spends') && { spends: true }),
      ...(this.#readFlag(fields, 'blocked') && { blocked: true }),
    };
  }

  #readExits(literal: Literal | undefined): Exit[] {
    const exits: Exit[] = [];
    if (literal?.kind !== 'object') {
      for (const item of literal?.items() ?? [])
        if (!item.isNothing) exits.push(this.#readExit(item));
      return exits;
    }
    const directions = new Set<string>();
    for (const field of literal.fields()) {
      const direction = nameOfField(field);
      if (directions.has(direction)) {
        throw new InputError(
          `${quote(this.#room)} has two exits called ${quote(direction)}.`,
          field.key.line,
        );
      }
      checkExitCount(directions.add(direction).size);
      if (!field.value.isNothing) exits.push(this.#readExit(field.value, direction));
    }
    return exits;
  }
}
