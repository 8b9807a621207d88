export function dijkstra(exits, start) {
  const costs = { [start]: 0 };
  const parents = {};
  const waiting = [start]; // @start
  while (waiting.length > 0) {
    waiting.sort((a, b) => costs[a] - costs[b]);
    const room = waiting.shift(); // @settle
    for (const [next, cost] of exits[room]) {
      const offer = costs[room] + cost;
      if (!(next in costs)) waiting.push(next); // @offer
      if (!(next in costs) || offer < costs[next]) {
        costs[next] = offer; // @lower
        parents[next] = room;
      }
    }
  }
  return { costs, parents }; // @done
}
