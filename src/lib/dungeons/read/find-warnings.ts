import { editDistance } from '../../nearest-name.ts';
import { quote } from '../../words.ts';
import type { Dungeon } from '../dungeon.ts';
import { WarningList } from './warning-list.ts';

const NAMES_COMPARED = 10_000;
const LETTERS_COMPARED = 40;

function suggest(wrong: string, names: Iterable<string>): string {
  const simple = (name: string): string => name.trim().slice(0, LETTERS_COMPARED).toLowerCase();
  const target = simple(wrong);
  let [nearest, least] = ['', Infinity];
  let compared = 0;
  for (const name of names) {
    if (++compared > NAMES_COMPARED) break;
    const candidate = simple(name);
    if (Math.abs(candidate.length - target.length) >= least) continue;
    const distance = editDistance(target, candidate);
    if (distance < least) [nearest, least] = [name, distance];
  }
  return least === Infinity ? '' : ` Did you mean ${quote(nearest)}?`;
}

/** Likely slips that still leave a dungeon to check. */
export function findWarnings({ start, rooms }: Dungeon): string[] {
  const names = new Set(rooms.map((room) => room.name));
  const keys = new Set(rooms.flatMap((room) => room.keys));
  const warnings = new WarningList();
  const check = (name: string, among: Set<string>, problem: () => string): void => {
    if (!among.has(name)) warnings.add(() => problem() + suggest(name, among));
  };

  check(start, names, () => `The start, ${quote(start)}, is not a room.`);
  for (const { name, exits, locked } of rooms) {
    for (const { to, needs = [] } of exits) {
      check(
        to,
        names,
        () => `An exit of ${quote(name)} leads to ${quote(to)}, which is not a room.`,
      );
      for (const key of needs) {
        check(
          key,
          keys,
          () => `An exit of ${quote(name)} needs ${quote(key)}, which is in no room.`,
        );
      }
    }
    for (const key of locked) {
      check(key, keys, () => `${quote(name)} is locked with ${quote(key)}, which is in no room.`);
    }
  }
  if (rooms.length > 1 && rooms.every(({ exits }) => exits.length === 0)) {
    warnings.add(() => 'No room has any exits. Is this really a dungeon?');
  }
  return warnings.list();
}
