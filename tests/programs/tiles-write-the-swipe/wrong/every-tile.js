// Follows both parts of every cut.
function swipe(node, y) {
  if (node.kind === 'tile') return [node.name];
  if (node.kind !== 'tile') {
    const left = swipe(node.first, y);
    const right = swipe(node.second, y);
    return [...left, ...right];
  }
  if (y < node.at) return swipe(node.first, y);
  return swipe(node.second, y);
}
