// Takes the newest room.
function shortestRoute(exits, start, crown) {
  const queue = [start];
  const parents = new Map([[start, null]]);
  while (queue.length > 0) {
    const room = queue.pop();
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
