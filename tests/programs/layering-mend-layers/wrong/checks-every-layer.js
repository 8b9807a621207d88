// Wants to be clear of the lower layers too.
function layerOnTop(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const clear = table[pattern];
    const top = layers.at(-1);
    if (top && layers.flat().every((p) => clear.includes(p))) {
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
