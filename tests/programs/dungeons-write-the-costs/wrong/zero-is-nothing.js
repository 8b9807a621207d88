// Takes the start’s 0 for no offer.
function cheapestCosts(exits, start) {
  const costs = { [start]: 0 };
  const waiting = [start];
  while (waiting.length > 0) {
    waiting.sort((a, b) => costs[a] - costs[b]);
    const room = waiting.shift();
    for (const [next, cost] of exits[room]) {
      const offer = costs[room] + cost;
      if (!(next in costs)) waiting.push(next);
      costs[next] = Math.min(offer, costs[next] || offer);
    }
  }
  return costs;
}
