function putInOrder(patterns, arrows) {
  const order = [];
  while (order.length < patterns.length) {
    const pattern = patterns.find(
      (p) => !order.includes(p) && arrows.every(([a, b]) => b !== p || order.includes(a)),
    );
    if (pattern === undefined) return null;
    order.push(pattern);
  }
  return order;
}
