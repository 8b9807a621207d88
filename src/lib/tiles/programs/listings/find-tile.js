export function findTile(node, x, y) {
  if (node.kind === 'tile') return node.name; // @found
  const tap = node.kind === 'vertical' ? x : y; // @ask
  if (tap < node.at) {
    return findTile(node.first, x, y); // @first
  }
  return findTile(node.second, x, y); // @second
}
