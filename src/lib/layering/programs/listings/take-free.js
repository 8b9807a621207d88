export function putInOrder(patterns, arrows) {
  const waiting = {};
  const after = {};
  for (const pattern of patterns) {
    waiting[pattern] = 0;
    after[pattern] = [];
  }
  for (const [a, b] of arrows) {
    after[a].push(b);
    waiting[b] += 1; // @count
  }
  const free = patterns.filter((p) => waiting[p] === 0); // @find
  const order = [];
  while (free.length > 0) {
    const pattern = free.shift();
    order.push(pattern); // @take
    for (const later of after[pattern]) {
      waiting[later] -= 1; // @lower
      if (waiting[later] === 0) free.push(later); // @free
    }
  }
  if (order.length < patterns.length) return null; // @stuck
  return order; // @done
}
