function putInOrder(patterns, arrows) {
  const order = [];
  const begun = new Set();
  function visit(pattern) {
    if (order.includes(pattern)) return true;
    if (begun.has(pattern)) return false;
    begun.add(pattern);
    if (!arrows.every(([a, b]) => b !== pattern || visit(a))) return false;
    order.push(pattern);
    return true;
  }
  return patterns.every(visit) ? order : null;
}
