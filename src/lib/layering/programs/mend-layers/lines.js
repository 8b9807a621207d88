// Task: Put each pattern in the top layer if it fits there, and in a new layer if it does not.
// `table[p]` lists the patterns that `p` is clear of. Return the layers, bottom first, each with
// its smallest number first.
// Hint: One loop places the patterns. A second loop, after it, sorts each layer.
// Hint: A pattern must be clear of every pattern in the top layer, and not only of the last one.
// Hint: With no function, `sort` compares its items as text. As text, which comes first: 10 or 2?

function layerOnTop(sequence, table) {
  const layers = [];
  // Arrange from here.
  for (const pattern of sequence) {
    const clear = table[pattern];
    const top = layers.at(-1);
    if (top && top.every((p) => clear.includes(p))) {
      // Not: if (top && clear.includes(top.at(-1))) {
      top.push(pattern);
    } else {
      layers.push([pattern]);
      // Not: layers.push(pattern);
    }
  }
  for (const layer of layers) {
    layer.sort((a, b) => a - b);
    // Not: layer.sort();
  }
  return layers;
}
