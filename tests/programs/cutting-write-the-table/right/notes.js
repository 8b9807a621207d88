function bestTotal(segments) {
  segments.sort((a, b) => a.end - b.end);
  const notes = new Map();
  function best(i) {
    if (i === 0) return 0;
    if (notes.has(i)) return notes.get(i);
    const last = segments[i - 1];
    const before = segments.filter((s) => s.end < last.start).length;
    notes.set(i, Math.max(best(i - 1), last.prize + best(before)));
    return notes.get(i);
  }
  return best(segments.length);
}
