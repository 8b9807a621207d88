function swipe(node, y, names = []) {
  if (node.name) names.push(node.name);
  else {
    if (node.kind === 'vertical' || y < node.at) swipe(node.first, y, names);
    if (node.kind === 'vertical' || y >= node.at) swipe(node.second, y, names);
  }
  return names;
}
