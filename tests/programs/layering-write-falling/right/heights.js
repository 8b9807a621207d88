function layerByFalling(sequence, table) {
  const heights = [];
  const result = [];
  sequence.forEach((p, i) => {
    let h = 0;
    for (let j = 0; j < i; j++) {
      if (!table[p].includes(sequence[j])) h = Math.max(h, heights[j] + 1);
    }
    heights.push(h);
    result[h] = [...(result[h] ?? []), p];
  });
  return result;
}
