// Checks only the smallest and the largest pattern of the top layer.
function layerOnTop(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const clear = table[pattern];
    const top = layers.at(-1);
    if (top && [Math.min(...top), Math.max(...top)].every((p) => clear.includes(p))) {
      top.push(pattern);
    } else {
      layers.push([pattern]);
    }
  }
  for (const layer of layers) {
    layer.sort((a, b) => a - b);
  }
  return layers;
}
