import { count, list, type LastJoin } from '../../words.ts';

/** A list that stays short. */
export function some(names: readonly string[], lastJoin: LastJoin = 'and', most = 6): string {
  if (names.length <= most) return list(names, lastJoin);
  return list([...names.slice(0, most - 1), count(names.length - most + 1, 'other')], lastJoin);
}

/** "the tower", but "room 12" and "the iron key", but "key S1". */
const titled = (kind: string, name: string): string =>
  /^\p{Ll}\p{L}/u.test(name) && !name.startsWith('the ') ? `the ${name}` : `${kind} ${name}`;
export const theRoom = (name: string): string => titled('room', name);
export const theKey = (name: string): string => titled('key', name);
/** "iron" for "iron key", where a heading already says that these are keys. */
export const shortKey = (name: string): string => name.replace(/(.) key$/, '$1');
export const theDoor = (from: string, to: string): string =>
  `the door from ${theRoom(from)} to ${theRoom(to)}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
