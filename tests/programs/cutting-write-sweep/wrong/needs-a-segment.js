// Fails when there are no segments.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const cuts = [sorted[0].end];
  let lastCut = cuts[0];
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      lastCut = segment.end;
      cuts.push(lastCut);
    }
  }
  return cuts;
}
