function cheapestCosts(exits, start) {
  const costs = { [start]: 0 };
  const waiting = new Set([start]);
  while (waiting.size > 0) {
    const [room] = [...waiting].sort((a, b) => costs[a] - costs[b]);
    waiting.delete(room);
    for (const [next, cost] of exits[room]) {
      const offer = costs[room] + cost;
      if (!(next in costs)) waiting.add(next);
      costs[next] = Math.min(offer, costs[next] ?? offer);
    }
  }
  return costs;
}
