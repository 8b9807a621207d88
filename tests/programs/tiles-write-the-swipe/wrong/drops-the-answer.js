// Calls itself, and does not return the answer.
function swipe(node, y) {
  if (node.kind === 'tile') return [node.name];
  if (node.kind === 'vertical') {
    const left = swipe(node.first, y);
    const right = swipe(node.second, y);
    return [...left, ...right];
  }
  if (y < node.at) return swipe(node.first, y);
  swipe(node.second, y);
}
