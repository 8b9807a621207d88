export function floodFill(rooms, start, carried = []) {
  const queue = [start]; // @start
  const seen = new Set([start]);
  const keys = new Set(carried);
  // For each key, the locked rooms that wait for it.
  const parked = new Map();

  function opens(name) {
    const locked = rooms[name].locked;
    return locked.length === 0 || locked.some((key) => keys.has(key));
  }

  function enqueue(name) {
    if (!seen.has(name)) queue.push(name);
    seen.add(name);
  }

  for (const name of queue) {
    const room = rooms[name]; // @visit
    for (const key of room.keys) {
      keys.add(key); // @take
      for (const next of parked.get(key) ?? []) {
        enqueue(next); // @unpark
      }
    }
    // Only the start can still be locked.
    if (!opens(name)) break;
    for (const next of room.exits) {
      if (opens(next)) {
        enqueue(next); // @queue
      } else {
        for (const key of rooms[next].locked) {
          if (!parked.has(key)) parked.set(key, []);
          parked.get(key).push(next); // @park
        }
      }
    }
  }
  const locks = Object.keys(rooms).filter((name) => rooms[name].locked.length > 0);
  const solved = locks.every((name) => seen.has(name) && opens(name)); // @finish
  return { solved, reached: queue, keys: [...keys] };
}
