function cheapestCosts(exits, start) {
  const costs = { [start]: 0 };
  const waiting = [start];

  // Arrange from here.
  while (waiting.length > 0) {
    waiting.sort((a, b) => costs[a] - costs[b]);
    // Not: waiting.sort((a, b) => costs[b] - costs[a]);
    const room = waiting.shift();
    for (const [next, cost] of exits[room]) {
      const offer = costs[room] + cost;
      // Not: const offer = cost;
      if (!(next in costs)) waiting.push(next);
      costs[next] = Math.min(offer, costs[next] ?? offer);
      // Not: costs[next] = costs[next] ?? offer;
    }
  }
  return costs;
}
