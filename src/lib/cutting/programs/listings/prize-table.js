export function segmentsToKeep(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const before = (last) => sorted.filter((s) => s.end < last.start).length;
  const best = [0]; // @begin
  for (const segment of sorted) {
    const withIt = segment.prize + best[before(segment)]; // @compare
    best.push(Math.max(best[best.length - 1], withIt)); // @fill
  }
  const kept = [];
  let row = sorted.length; // @back
  while (row > 0) {
    if (best[row] === best[row - 1]) {
      row -= 1; // @leave
    } else {
      kept.push(sorted[row - 1]); // @keep
      row = before(sorted[row - 1]);
    }
  }
  return kept; // @done
}
