// Parks a room only under the first key that fits it.
function reachable(rooms, start) {
  const queue = [start];
  const seen = new Set([start]);
  const keys = new Set();
  // For each key, the locked rooms that are waiting for it.
  const parked = new Map();
  for (const name of queue) {
    const doors = [...rooms[name].exits];
    for (const key of rooms[name].keys) {
      keys.add(key);
      for (const waiting of parked.get(key) ?? []) doors.push(waiting);
      parked.delete(key);
    }
    for (const next of doors) {
      if (seen.has(next)) continue;
      const locked = rooms[next].locked;
      if (locked.length === 0 || locked.some((key) => keys.has(key))) {
        seen.add(next);
        queue.push(next);
      } else {
        for (const key of locked.slice(0, 1)) {
          if (!parked.has(key)) parked.set(key, []);
          parked.get(key).push(next);
        }
      }
    }
  }
  return queue;
}
