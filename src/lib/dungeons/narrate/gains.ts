import { count } from '../../words.ts';
import { some, theKey, theRoom } from './names.ts';
import type { Adventurer } from '../adventurer.ts';

export interface Gains {
  readonly found: string[];
  readonly opened: string[];
  readonly paid: boolean;
}

const added = (before: ReadonlySet<string>, after: ReadonlySet<string>): string[] =>
  before === after ? [] : [...after].filter((item) => !before.has(item));

export function gains(before: Adventurer, after: Adventurer): Gains {
  const paid = after.openDoors.size > before.openDoors.size;
  const small = after.smallKeys - before.smallKeys + Number(paid);
  const found = added(before.keys, after.keys).map(theKey);
  if (small > 0) found.push(small === 1 ? 'a small key' : count(small, 'small key'));
  return { found, opened: added(before.openRooms, after.openRooms), paid };
}

/** "take the iron key and open the vault". `ending` is "s" where one person does it. */
export function describeGains(before: Adventurer, after: Adventurer, ending = ''): string {
  const { found, opened, paid } = gains(before, after);
  const deeds = [
    paid && `spend${ending} a small key`,
    found.length > 0 && `take${ending} ${some(found)}`,
    opened.length > 0 && `open${ending} ${some(opened.map(theRoom))}`,
  ];
  return some(deeds.filter((deed) => deed !== false));
}
