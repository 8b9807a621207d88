// Task: `wander` is written for you. Add the two functions that it calls, and then start the walk.
// `tryToOpen` takes a room out of `shut` if you hold a key to it. `exitsOf` leaves out exits to
// rooms that do not exist. A start that is no room gives `'bad-start'`, unless a random start is
// allowed.
// Hint: There are three parts: the two functions, and then the check of the start. The call of
// `wander` comes last.
// Hint: Read the test for a random start aloud. Is it the right way round?
// Hint: The walk may try a door that it has already opened. That room is no longer in `shut`.

function walk(rooms, start, allowRandomStart, rolls) {
  const names = Object.keys(rooms);
  const shut = names.filter((name) => rooms[name].locked.length > 0);
  const path = [];
  const keys = [];
  const pick = (items) => items[Math.floor(rolls[path.length] * items.length)];
  function wander(here) {
    while (true) {
      path.push(here);
      keys.push(...rooms[here].keys);
      tryToOpen(here);
      if (shut.includes(here)) return 'trapped';
      exitsOf(here).forEach(tryToOpen);
      if (shut.length === 0) return 'solved';
      const usable = exitsOf(here).filter((name) => !shut.includes(name));
      if (usable.length === 0) return 'trapped';
      if (path.length > 20) return 'gave-up';
      here = pick(usable);
    }
  }

  // Arrange from here.
  function tryToOpen(name) {
    const hasKey = rooms[name].locked.some((key) => keys.includes(key));
    if (hasKey && shut.includes(name)) {
      // Not: if (hasKey) {
      shut.splice(shut.indexOf(name), 1);
    }
  }
  function exitsOf(name) {
    return rooms[name].exits.filter((door) => names.includes(door));
    // Not: return rooms[name].exits;
  }
  if (!names.includes(start)) {
    if (!allowRandomStart) {
      // Not: if (allowRandomStart) {
      return { outcome: 'bad-start', path };
    }
    start = pick(names);
  }
  return { outcome: wander(start), path };
}
