export function layerByFalling(sequence, table) {
  const layers = []; // @start
  for (const pattern of sequence) {
    const isClear = (p) => table[pattern].includes(p);
    let level = layers.length; // @next
    while (level > 0 && layers[level - 1].every(isClear)) {
      level--; // @fall
    }
    if (level === layers.length) layers.push([]);
    layers[level].push(pattern); // @land
  }
  for (const layer of layers) {
    layer.sort((a, b) => a - b); // @sort
  }
  return layers;
}
