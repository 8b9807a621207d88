// Hint: The loop over `queue` also reaches the rooms that are added while it runs. In each room,
// take the keys and then try the doors.
// Hint: A new key adds the doors that were parked for it to `doors`. The room’s own exits must
// stay there too.
// Hint: Park a door that does not open. Go through one that does, unless you have seen that room.

function reachable(rooms, start) {
  const queue = [start];
  const seen = new Set([start]);
  const keys = new Set();
  // For each key, the locked rooms that are waiting for it.
  const parked = new Map();
  function opens(door) {
    const { locked } = rooms[door];
    return locked.length === 0 || locked.some((key) => keys.has(key));
  }
  function park(door) {
    for (const key of rooms[door].locked) {
      if (!parked.has(key)) parked.set(key, []);
      parked.get(key).push(door);
    }
  }
  function unpark(key) {
    const waiting = parked.get(key) ?? [];
    parked.delete(key);
    return waiting;
  }
  function goThrough(door) {
    seen.add(door);
    queue.push(door);
  }

  // Arrange from here.
  for (const name of queue) {
    let doors = rooms[name].exits;
    for (const key of rooms[name].keys) {
      keys.add(key);
      doors = doors.concat(unpark(key));
      // Not: doors = unpark(key);
    }
    for (const door of doors) {
      if (!opens(door)) {
        park(door);
        // Not: seen.add(door);
      } else if (!seen.has(door)) {
        // Not: else {
        goThrough(door);
      }
    }
  }
  return queue;
}
