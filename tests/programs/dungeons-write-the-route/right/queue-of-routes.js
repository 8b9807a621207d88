// Keeps whole routes, and no parents.
function shortestRoute(exits, start, crown) {
  const routes = [[start]];
  const seen = new Set([start]);
  while (routes.length > 0) {
    const route = routes.shift();
    const room = route[route.length - 1];
    if (room === crown) return route;
    for (const next of exits[room]) {
      if (!seen.has(next)) routes.push([...route, next]);
      seen.add(next);
    }
  }
  return [];
}
