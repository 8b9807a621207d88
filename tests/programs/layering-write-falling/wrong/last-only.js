// Checks only the last pattern of the layer below.
function layerByFalling(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const isClear = (p) => table[pattern].includes(p);
    let level = layers.length;
    while (level > 0 && isClear(layers[level - 1].at(-1))) {
      level--;
    }
    if (level === layers.length) layers.push([]);
    layers[level].push(pattern);
  }
  for (const layer of layers) layer.sort((a, b) => a - b);
  return layers;
}
