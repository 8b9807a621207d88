// Takes the lowest layer with room, even under a pattern that is in the way.
function layerByFalling(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    const layer = layers.find((row) => row.every((p) => table[pattern].includes(p)));
    if (layer) layer.push(pattern);
    else layers.push([pattern]);
  }
  return layers;
}
