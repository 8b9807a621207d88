// Keeps only the first key in a room.
function reachable(rooms, start) {
  const queue = [start];
  const keys = new Set();
  let parked = [];
  const opens = (name) =>
    rooms[name].locked.length === 0 || rooms[name].locked.some((key) => keys.has(key));
  for (const name of queue) {
    keys.add(...rooms[name].keys);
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
