function reachable(rooms, start) {
  const queue = [start];
  // A for…of loop also reaches the items that are pushed while it runs.
  for (const name of queue) {
    const room = rooms[name];
    // Take the keys. Queue or park each new neighbour.
  }
  return queue;
}
