function swipe(root, y) {
  const names = [];
  const waiting = [root];
  while (waiting.length > 0) {
    const node = waiting.pop();
    if (node.kind === 'tile') names.push(node.name);
    else if (node.kind === 'vertical') waiting.push(node.second, node.first);
    else waiting.push(y < node.at ? node.first : node.second);
  }
  return names;
}
