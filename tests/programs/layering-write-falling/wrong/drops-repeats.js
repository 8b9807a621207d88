// Keeps one copy of each pattern.
function layerByFalling(sequence, table) {
  const layers = [];
  for (const pattern of new Set(sequence)) {
    const isClear = (p) => table[pattern].includes(p);
    let level = layers.length;
    while (level > 0 && layers[level - 1].every(isClear)) {
      level--;
    }
    if (level === layers.length) layers.push([]);
    layers[level].push(pattern);
  }
  for (const layer of layers) layer.sort((a, b) => a - b);
  return layers;
}
