// Falls if it is clear of any one pattern.
function layerByFalling(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const isClear = (p) => table[pattern].includes(p);
    let level = layers.length;
    while (level > 0 && layers[level - 1].some(isClear)) {
      level--;
    }
    if (level === layers.length) layers.push([]);
    layers[level].push(pattern);
  }
  for (const layer of layers) layer.sort((a, b) => a - b);
  return layers;
}
