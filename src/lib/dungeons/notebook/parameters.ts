import { InputError } from '../../input-error.ts';
import {
  listOf,
  optional,
  text,
  unlessNames,
  type Parameter,
} from '../../notebook/course/parameters.ts';
import { MAX_KEY_NAMES, MAX_ROOMS, type Dungeon, type Exit, type Room } from '../dungeon.ts';
import { checkExitCount, checkKeyCount, checkRoomCount } from '../check-setup.ts';
import { keyNames, MAX_SMALL_KEYS } from '../dungeon.ts';
import { isNames } from '../exercises/shared/plain-rooms.ts';
import { countExits } from '../floor-plan.ts';
import { readDungeon } from '../read/parse-dungeon.ts';
import { isRecord } from '../../notebook/is-record.ts';

type Checks<T> = Readonly<Record<keyof T, (value: unknown) => boolean>>;

const isText = (value: unknown): boolean => typeof value === 'string';
const isFlag = (value: unknown): boolean => typeof value === 'boolean';

/** True if it has no other fields, and lacks none that are needed. */
function fits<T>(value: unknown, checks: Checks<T>, needed: readonly (keyof T)[]): boolean {
  if (!isRecord(value) || !needed.every((name) => name in value)) return false;
  return Object.keys(value).every(
    (name) => Object.hasOwn(checks, name) && checks[name as keyof T](value[name]),
  );
}

const EXIT: Checks<Exit> = {
  to: isText,
  direction: isText,
  needs: isNames,
  spends: isFlag,
  blocked: isFlag,
};

const ROOM: Checks<Room> = {
  name: isText,
  exits: (exits) => Array.isArray(exits) && exits.every((exit) => fits(exit, EXIT, ['to'])),
  keys: isNames,
  locked: isNames,
  smallKeys: (amount) =>
    Number.isInteger(amount) && Number(amount) >= 0 && Number(amount) <= MAX_SMALL_KEYS,
  goal: isFlag,
  at: (cell) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isSafeInteger),
};

/** The library's own form. It is checked here because a loop may hand it over thousands of times. */
function isDungeon(value: unknown): value is Dungeon {
  if (!isRecord(value) || !isText(value.start) || !Array.isArray(value.rooms)) return false;
  const { rooms } = value;
  return (
    rooms.every((room) => fits(room, ROOM, ['name', 'exits', 'keys', 'locked'])) &&
    new Set(rooms.map(({ name }) => name)).size === rooms.length
  );
}

/** The library's form, or any that a dungeon's file may have. */
export function asDungeon(value: object): Dungeon {
  if (isDungeon(value)) {
    checkRoomCount(value.rooms.length);
    checkExitCount(countExits(value));
    checkKeyCount(keyNames(value.rooms).length);
    return value;
  }
  // The text is ours, so its line numbers would mean nothing to the learner.
  const refuse = (message: string): InputError => new InputError(message.replace(/^Line 1: /, ''));
  try {
    const { dungeon, unread } = readDungeon(
      JSON.stringify(Array.isArray(value) ? { rooms: value } : value),
    );
    if (unread.length > 0) throw new InputError(unread[0]);
    return dungeon;
  } catch (error) {
    throw error instanceof InputError ? refuse(error.message) : error;
  }
}

export const dungeon: Parameter<Dungeon> = {
  expected: 'a dungeon, or rooms by name, each with exits, keys and locked',
  read: (value) => (typeof value === 'object' && value ? asDungeon(value) : undefined),
  takesObject: unlessNames,
};

export const setup = {
  start: optional(text),
  carried: optional(listOf(text, 'keys', MAX_KEY_NAMES)),
  only: optional(listOf(text, 'rooms', MAX_ROOMS)),
};
