function layerOnTop(sequence, table) {
  const layers = [];
  for (let i = 0; i < sequence.length; i++) {
    let ok = layers.length > 0;
    for (const other of layers[layers.length - 1] || []) {
      if (table[other].indexOf(sequence[i]) < 0) ok = false;
    }
    if (!ok) layers.push([]);
    layers[layers.length - 1].push(sequence[i]);
  }
  return layers.map((layer) => layer.sort((x, y) => x - y));
}
