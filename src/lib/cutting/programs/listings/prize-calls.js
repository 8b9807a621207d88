export function bestByCalls(segments, keepsNotes) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const notes = {};

  function best(i) {
    if (i === 0) return 0; // @base
    if (i in notes) return notes[i]; // @recall
    const last = sorted[i - 1];
    const before = sorted.filter((s) => s.end < last.start).length;
    const without = best(i - 1); // @call
    const withIt = last.prize + best(before);
    if (keepsNotes) notes[i] = Math.max(without, withIt);
    return Math.max(without, withIt); // @answer
  }

  return best(sorted.length);
}
