// Rests on the latest pattern that it overlaps, which need not be the highest.
function layerByFalling(sequence, table) {
  const levels = [];
  const layers = [];
  sequence.forEach((pattern, i) => {
    let level = 0;
    for (let j = 0; j < i; j++) {
      if (!table[pattern].includes(sequence[j])) level = levels[j] + 1;
    }
    levels.push(level);
    if (level === layers.length) layers.push([]);
    layers[level].push(pattern);
  });
  return layers;
}
