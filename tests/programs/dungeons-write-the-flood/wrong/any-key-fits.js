// Opens any lock with any key.
function reachable(rooms, start) {
  const queue = [start];
  const keys = new Set();
  let parked = [];
  const opens = (name) => rooms[name].locked.length === 0 || keys.size > 0;
  for (const name of queue) {
    for (const key of rooms[name].keys) keys.add(key);
    const doors = [...parked, ...rooms[name].exits];
    parked = [];
    for (const next of doors) {
      if (queue.includes(next)) continue;
      if (opens(next)) queue.push(next);
      else parked.push(next);
    }
  }
  return queue;
}
