function layerOnTop(sequence, table) {
  const layers = []; // @start
  for (const pattern of sequence) {
    const clear = table[pattern]; // @next
    const top = layers.at(-1);
    if (top && top.every((p) => clear.includes(p))) {
      top.push(pattern); // @join
    } else {
      layers.push([pattern]); // @new-layer
    }
  }
  for (const layer of layers) {
    layer.sort((a, b) => a - b); // @sort
  }
  return layers;
}

export function judge(target, yours, table) {
  const wanted = layerOnTop(target, table);
  const built = layerOnTop(yours, table);
  const [a, b] = [wanted.flat(), built.flat()]; // @flatten
  let i = 0;
  while (i < a.length && a[i] === b[i]) {
    i++; // @compare
  }
  return i === a.length && i === b.length; // @verdict
}
