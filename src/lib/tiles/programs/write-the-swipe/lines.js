function swipe(node, y) {
  // Arrange from here.
  if (node.kind === 'tile') {
    return [node.name];
    // Not: return node.name;
  }
  if (node.kind === 'vertical') {
    const left = swipe(node.first, y);
    const right = swipe(node.second, y);
    return left.concat(right);
    // Not: return [left, right];
  }
  if (y < node.at) {
    // Not: if (y <= node.at) {
    return swipe(node.first, y);
  }
  return swipe(node.second, y);
}
