function cheapestCosts(exits, start) {
  const costs = { [start]: 0 };
  const waiting = [start];
  while (waiting.length > 0) {
    // This takes the oldest room. Take the cheapest.
    const room = waiting.shift();
    for (const [next, cost] of exits[room]) {
      // Make an offer to the next room.
    }
  }
  return costs;
}
