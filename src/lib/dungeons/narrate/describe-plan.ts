import { count, list } from '../../words.ts';
import type { Dungeon, Exit, Room } from '../dungeon.ts';

const MOST_ROOMS_DESCRIBED = 30;

function describeExit({ to, spends, needs = [] }: Exit): string {
  const tolls = spends ? ['a small key', ...needs] : needs;
  return tolls.length > 0 ? `${to} (needs ${list(tolls)})` : to;
}

function describeRoom({ name, exits, keys, locked, smallKeys, goal }: Room): string {
  const ways = exits.filter((exit) => !exit.blocked).map(describeExit);
  const facts = [
    goal && 'a goal',
    locked.length > 0 && `locked, needs ${list(locked, 'or')}`,
    keys.length > 0 && `holds ${list(keys)}`,
    smallKeys && `holds ${count(smallKeys, 'small key')}`,
    ways.length > 0 ? `leads to ${list(ways)}` : 'no exits',
  ];
  return `${name}: ${facts.filter(Boolean).join('; ')}.`;
}

/** A floor plan in words, for someone who cannot see it. */
export function describePlan({ rooms }: Dungeon): string {
  const details = rooms.length > MOST_ROOMS_DESCRIBED ? [] : rooms.map(describeRoom);
  return [`A floor plan of ${count(rooms.length, 'room')}.`, ...details].join(' ');
}
