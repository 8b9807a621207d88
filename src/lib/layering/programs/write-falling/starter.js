function layerByFalling(sequence, table) {
  const layers = [];
  for (const pattern of sequence) {
    let level = layers.length;
    // Lower the level as far as the pattern can fall.

    if (level === layers.length) layers.push([]);
    layers[level].push(pattern);
  }
  return layers;
}
