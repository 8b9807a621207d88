// Checks only the first pattern of the top layer.
function layerOnTop(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const clear = table[pattern];
    const top = layers.at(-1);
    if (top && clear.includes(top[0])) {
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
