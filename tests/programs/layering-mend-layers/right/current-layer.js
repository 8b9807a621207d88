function layerOnTop(sequence, table) {
  const done = [];
  let current = [];
  for (const p of sequence) {
    if (current.some((q) => !table[p].includes(q))) {
      done.push(current);
      current = [];
    }
    current = [...current, p].sort((a, b) => a - b);
  }
  return current.length > 0 ? [...done, current] : done;
}
