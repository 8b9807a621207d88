// Keeps every offer, and skips those for settled rooms.
function cheapestCosts(exits, start) {
  const costs = {};
  const offers = [[0, start]];
  while (offers.length > 0) {
    const [total, room] = offers.sort((a, b) => b[0] - a[0]).pop();
    if (room in costs) continue;
    costs[room] = total;
    for (const [next, cost] of exits[room]) offers.push([total + cost, next]);
  }
  return costs;
}
