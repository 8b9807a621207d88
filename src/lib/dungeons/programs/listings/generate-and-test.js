import { walk } from './walk.js';

// Each shuffle is { rooms, start, rolls }.
export function generateAndTest(shuffles, checker) {
  for (let attempt = 1; attempt <= shuffles.length; attempt++) {
    const { rooms, start, rolls } = shuffles[attempt - 1]; // @shuffle
    if (passes(rooms, start, rolls, checker)) {
      return { attempt, rooms, start }; // @keep
    }
    console.log('Threw away attempt', attempt); // @throw-away
  }
  return null; // @give-up
}

function passes(rooms, start, rolls, checker) {
  if (checker === 'search') return search(rooms, start);
  return walk(rooms, start, false, rolls).outcome === 'solved';
}

// State search. A state is a room, the keys held and the locks still shut.
function search(rooms, start) {
  const locks = Object.keys(rooms).filter((name) => rooms[name].locked.length > 0);
  const queue = [[start, [], locks]];
  const seen = new Set();
  for (const [here, keysBefore, shutBefore] of queue) {
    const { exits, keys: found } = rooms[here];
    const keys = [...new Set([...keysBefore, ...found])].sort();
    const fits = (name) => rooms[name].locked.some((key) => keys.includes(key));
    const shut = shutBefore.filter((name) => !(exits.includes(name) && fits(name)));
    if (shut.length === 0) return true;
    const state = JSON.stringify([here, keys, shut]);
    if (seen.has(state)) continue;
    seen.add(state);
    for (const next of exits) {
      if (!shut.includes(next)) queue.push([next, keys, shut]);
    }
  }
  return false;
}
