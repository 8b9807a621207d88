// Begins with just one of the free patterns.
function putInOrder(patterns, arrows) {
  const waiting = {};
  const after = {};
  for (const pattern of patterns) {
    waiting[pattern] = 0;
    after[pattern] = [];
  }
  for (const [a, b] of arrows) {
    after[a].push(b);
    waiting[b] += 1;
  }
  const free = patterns.filter((p) => waiting[p] === 0).slice(0, 1);
  const order = [];
  while (free.length > 0) {
    const pattern = free.pop();
    order.push(pattern);
    for (const later of after[pattern]) {
      waiting[later] -= 1;
      if (waiting[later] === 0) free.push(later);
    }
  }
  if (order.length < patterns.length) return null;
  return order;
}
