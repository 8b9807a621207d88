// Measures y from the cut, though every position is from the top.
function swipe(node, y) {
  if (node.kind === 'tile') return [node.name];
  if (node.kind === 'vertical') {
    const left = swipe(node.first, y);
    const right = swipe(node.second, y);
    return [...left, ...right];
  }
  if (y < node.at) return swipe(node.first, y);
  return swipe(node.second, y - node.at);
}
