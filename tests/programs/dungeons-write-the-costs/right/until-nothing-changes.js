// Makes every offer again until none is better.
function cheapestCosts(exits, start) {
  const costs = {};
  for (const room in exits) costs[room] = Infinity;
  costs[start] = 0;
  let changed = true;
  while (changed) {
    changed = false;
    for (const room in exits) {
      for (const [next, cost] of exits[room]) {
        if (costs[room] + cost < costs[next]) {
          costs[next] = costs[room] + cost;
          changed = true;
        }
      }
    }
  }
  return costs;
}
