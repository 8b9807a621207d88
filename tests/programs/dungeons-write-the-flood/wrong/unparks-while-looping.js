// Removes from the parked list while it loops over it, and so skips a door.
function reachable(rooms, start) {
  const queue = [start];
  const keys = [];
  const parked = [];
  const opens = (name) => rooms[name].locked.some((key) => keys.includes(key));
  for (const name of queue) {
    for (const key of rooms[name].keys) {
      keys.push(key);
      for (let i = 0; i < parked.length; i++) {
        if (opens(parked[i])) queue.push(...parked.splice(i, 1));
      }
    }
    for (const next of rooms[name].exits) {
      if (queue.includes(next) || parked.includes(next)) continue;
      if (rooms[next].locked.length === 0 || opens(next)) queue.push(next);
      else parked.push(next);
    }
  }
  return queue;
}
