import { walk } from './walk.js';

export function checkTwice(rooms, start, onCopies, rolls) {
  const given = () => (onCopies ? structuredClone(rooms) : rooms); // @before
  const first = check(given(), start, rolls); // @checked
  const second = check(given(), start, rolls); // @again
  return { first, second, rooms };
}

// This check changes the rooms that it is given.
function check(rooms, start, rolls) {
  const { outcome, keys, shut } = walk(rooms, start, false, rolls);
  for (const [name, room] of Object.entries(rooms)) {
    room.keys = room.keys.filter((key) => !keys.includes(key));
    if (!shut.includes(name)) room.locked = [];
  }
  return outcome;
}
