function swipe(node, y) {
  if (node.kind === 'tile') {
    // The base case.
  }
  // A vertical cut, or a horizontal one.
  return [];
}
