function shortestRoute(exits, start, crown) {
  const queue = [start];
  const parents = new Map([[start, null]]);
  for (const room of queue) {
    for (const next of exits[room]) {
      if (!parents.has(next)) {
        parents.set(next, room);
        queue.push(next);
      }
    }
  }
  const route = [];
  for (let at = crown; parents.has(at); at = parents.get(at)) {
    route.push(at);
  }
  return route.reverse();
}
