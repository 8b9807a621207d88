// Sorts a copy, and returns the layer as it was.
function layerOnTop(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const clear = table[pattern];
    const top = layers.at(-1);
    if (top && top.every((p) => clear.includes(p))) {
      top.push(pattern);
    } else {
      layers.push([pattern]);
    }
  }
  for (const layer of layers) {
    layer.slice().sort((a, b) => a - b);
  }
  return layers;
}
