// rolls is a list of random numbers from 0 up to 1.
export function walk(rooms, start, allowRandomStart, rolls, carried = []) {
  const names = Object.keys(rooms);
  const shut = new Set(names.filter((name) => rooms[name].locked.length > 0));
  const keys = new Set(carried);
  const path = [];
  const pick = (items) => items[Math.floor(rolls[path.length] * items.length)];
  const answer = (outcome) => ({ outcome, path, keys: [...keys], shut: [...shut] });

  function tryToOpen(name) {
    if (rooms[name].locked.some((key) => keys.has(key))) shut.delete(name);
  }

  if (shut.size === 0) return answer('solved'); // @nothing-locked
  const hasKeys = names.some((name) => rooms[name].keys.length > 0);
  if (!hasKeys && keys.size === 0) return answer('no-keys'); // @no-keys
  let here = start;
  if (!names.includes(start)) {
    if (!allowRandomStart) return answer('bad-start'); // @bad-start
    here = pick(names); // @random-start
  }
  const wanted = 100 * names.length * shut.size;
  const budget = Math.min(10000, Math.max(1000, wanted)); // @budget

  while (true) {
    path.push(here); // @arrive
    for (const key of rooms[here].keys) keys.add(key);
    tryToOpen(here);
    // Only the start can still be shut.
    const exits = shut.has(here) ? [] : rooms[here].exits;
    for (const name of exits) tryToOpen(name);
    const usable = exits.filter((name) => !shut.has(name));

    if (shut.size === 0) return answer('solved'); // @solved
    if (usable.length === 0) return answer('trapped'); // @trapped
    if (path.length > budget) return answer('gave-up'); // @gave-up
    here = pick(usable);
  }
}
