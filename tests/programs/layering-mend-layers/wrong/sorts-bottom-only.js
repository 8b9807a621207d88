// Sorts only the bottom layer.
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
  for (const layer of layers.slice(0, 1)) {
    layer.sort((a, b) => a - b);
  }
  return layers;
}
