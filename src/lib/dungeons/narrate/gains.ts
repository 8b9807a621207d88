import { count } from '../../words.ts';
import { roomBeyond } from '../dungeon.ts';
import { some, theKey, theRoom } from './names.ts';
import type { Adventurer } from '../adventurer.ts';

export interface Gains {
  readonly keys: string[];
  readonly smallKeys: number;
  readonly rooms: string[];
  /** The rooms behind the doors that were opened. */
  readonly doorsTo: string[];
  readonly paid: boolean;
}

const added = (before: ReadonlySet<string>, after: ReadonlySet<string>): string[] =>
  before === after ? [] : [...after].filter((item) => !before.has(item));

export function gains(before: Adventurer, after: Adventurer): Gains {
  const paid = after.paidDoors.size > before.paidDoors.size;
  return {
    keys: added(before.keys, after.keys),
    smallKeys: after.smallKeys - before.smallKeys + Number(paid),
    rooms: added(before.openRooms, after.openRooms),
    doorsTo: added(before.openDoors, after.openDoors).map((door) => roomBeyond(door, after.room)),
    paid,
  };
}

export function nameSmallKeys(amount: number): string[] {
  if (amount <= 0) return [];
  return [amount === 1 ? 'a small key' : count(amount, 'small key')];
}

/** "take the iron key and open the vault". `ending` is "s" where one person does it. */
export function describeGains(before: Adventurer, after: Adventurer, ending = ''): string {
  const { keys, smallKeys, rooms, doorsTo, paid } = gains(before, after);
  const found = [...keys.map(theKey), ...nameSmallKeys(smallKeys)];
  const opened = [...rooms.map(theRoom), ...doorsTo.map((room) => `the door to ${theRoom(room)}`)];
  const deeds = [
    paid && `spend${ending} a small key`,
    found.length > 0 && `take${ending} ${some(found)}`,
    opened.length > 0 && `open${ending} ${some(opened)}`,
  ];
  return some(deeds.filter((deed) => deed !== false));
}
