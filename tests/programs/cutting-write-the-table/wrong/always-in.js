// Never leaves a segment out.
function bestTotal(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const best = [0];
  for (const segment of sorted) {
    let before = best.length - 1;
    while (before > 0 && sorted[before - 1].end >= segment.start) {
      before -= 1;
    }
    const withIt = segment.prize + best[before];
    best.push(withIt);
  }
  return best[best.length - 1];
}
