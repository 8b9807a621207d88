// Hint: Each pattern starts above the top layer. It can fall more than one layer, so you need a
// loop.
// Hint: It falls only while it is clear of every pattern in the layer below.
// Hint: When it has stopped falling, make a new layer if it needs one. Then put it in its layer.

function layerByFalling(sequence, table) {
  const layers = [];
  // Arrange from here.
  for (const pattern of sequence) {
    const isClear = (p) => table[pattern].includes(p);
    let level = layers.length;
    // Not: let level = 0;
    while (level > 0 && layers[level - 1].every(isClear)) {
      // Not: if (level > 0 && layers[level - 1].every(isClear)) {
      // Not: while (level > 0 && layers[level - 1].some(isClear)) {
      level--;
    }
    if (level === layers.length) {
      layers.push([]);
    }
    layers[level].push(pattern);
  }
  return layers;
}
