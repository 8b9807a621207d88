import { InputError } from '../input-error.ts';
import { formatNumber, quote } from '../words.ts';
import type { BatchSetup } from './experiments/batch.ts';
import { MAX_EXITS, MAX_KEY_NAMES, MAX_ROOMS, type Dungeon, type Setup } from './dungeon.ts';
import { prepare, type PreparedDungeon } from './prepared-dungeon.ts';

function checkLimit(amount: number, limit: number, what: string): void {
  if (amount > limit)
    throw new InputError(`This is over the limit of ${formatNumber(limit)} ${what}.`);
}

export function checkRoomCount(rooms: number): void {
  if (rooms === 0) throw new InputError('This dungeon has no rooms.');
  checkLimit(rooms, MAX_ROOMS, 'rooms');
}

export const checkExitCount = (exits: number): void => checkLimit(exits, MAX_EXITS, 'exits');
export const checkKeyCount = (keys: number): void =>
  checkLimit(keys, MAX_KEY_NAMES, 'different keys');

function checkNames(names: unknown, what: string): void {
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return;
  throw new InputError(`“${what}” must be a list of names.`);
}

function checkPart(dungeon: Dungeon, only: readonly string[]): void {
  checkNames(only, 'only');
  if (only.length === 0) throw new InputError('The part to check has no rooms.');
  const names = new Set(dungeon.rooms.map((room) => room.name));
  const stranger = only.find((name) => !names.has(name));
  if (stranger === undefined) return;
  throw new InputError(`The part to check names ${quote(stranger)}, which is not a room.`);
}

export function prepareChecked(dungeon: Dungeon, setup: Setup = {}): PreparedDungeon {
  if (!Array.isArray(dungeon?.rooms)) {
    throw new InputError('This is not a dungeon. Read one with parseDungeon.');
  }
  checkRoomCount(dungeon.rooms.length);
  if (setup.carried !== undefined) checkNames(setup.carried, 'carried');
  if (setup.only) checkPart(dungeon, setup.only);
  return prepare(dungeon, setup);
}

export function checkStart(prepared: PreparedDungeon, { only }: Setup = {}): PreparedDungeon {
  if (prepared.rooms.has(prepared.start)) return prepared;
  const where = only ? ' of the part to check' : '';
  throw new InputError(`The start, ${quote(String(prepared.start))}, is not a room${where}.`);
}

/** The start matters to a batch only if its walks are to use it. */
export function prepareForBatch(dungeon: Dungeon, setup: BatchSetup = {}): PreparedDungeon {
  const prepared = prepareChecked(dungeon, setup);
  return setup.randomStart ? prepared : checkStart(prepared, setup);
}
