// Refuses every bad start.
function walk(rooms, start, allowRandomStart, rolls) {
  const names = Object.keys(rooms);
  const path = [];
  const pick = (items) => items[Math.floor(rolls[path.length] * items.length)];
  if (!names.includes(start)) {
    return { outcome: 'bad-start', path };
  }

  const shut = names.filter((name) => rooms[name].locked.length > 0);
  const keys = [];
  function tryToOpen(name) {
    const place = shut.indexOf(name);
    if (place < 0) return;
    for (const key of rooms[name].locked) {
      if (keys.includes(key)) {
        shut.splice(place, 1);
        return;
      }
    }
  }

  let here = start;
  while (true) {
    path.push(here);
    keys.push(...rooms[here].keys);
    tryToOpen(here);
    if (shut.includes(here)) return { outcome: 'trapped', path };
    const exits = rooms[here].exits.filter((name) => names.includes(name));
    exits.forEach(tryToOpen);
    if (shut.length === 0) return { outcome: 'solved', path };
    const usable = exits.filter((name) => !shut.includes(name));
    if (usable.length === 0) return { outcome: 'trapped', path };
    if (path.length > 20) return { outcome: 'gave-up', path };
    here = pick(usable);
  }
}
