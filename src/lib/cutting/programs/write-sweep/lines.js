function fewestCuts(segments) {
  // Arrange from here.
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  // Not: const sorted = [...segments].sort((a, b) => a.start - b.start);
  const cuts = [];
  let lastCut = -Infinity;
  // Not: let lastCut = 0;
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      // Not: if (segment.start >= lastCut) {
      lastCut = segment.end;
      cuts.push(lastCut);
    }
  }
  return cuts;
}
