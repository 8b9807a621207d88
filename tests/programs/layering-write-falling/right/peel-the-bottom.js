function layerByFalling(sequence, table) {
  if (sequence.length === 0) return [];
  const isFree = (p, i) => sequence.slice(0, i).every((q) => table[p].includes(q));
  const rest = sequence.filter((p, i) => !isFree(p, i));
  return [sequence.filter(isFree), ...layerByFalling(rest, table)];
}
