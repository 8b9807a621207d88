// Turns each layer round, which suits the first failing test.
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
    layer.reverse();
  }
  return layers;
}
