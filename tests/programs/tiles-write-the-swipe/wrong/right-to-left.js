// Joins the two lists in the wrong order.
function swipe(node, y) {
  if (node.kind === 'tile') return [node.name];
  if (node.kind === 'vertical') {
    const left = swipe(node.first, y);
    const right = swipe(node.second, y);
    return [...right, ...left];
  }
  if (y < node.at) return swipe(node.first, y);
  return swipe(node.second, y);
}
