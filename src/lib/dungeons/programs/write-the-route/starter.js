function shortestRoute(exits, start, crown) {
  const queue = [start];
  const parents = new Map([[start, null]]);
  // A for…of loop also reaches the items that are pushed while it runs.
  for (const room of queue) {
    // Give each new room in exits[room] a parent, and queue it.
  }
  const route = [];
  // Follow the parents back from the crown.
  return route;
}
