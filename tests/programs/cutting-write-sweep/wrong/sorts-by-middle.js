// Sorts by the middle of each segment.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.start + a.end - b.start - b.end);
  const cuts = [];
  let lastCut = -Infinity;
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      lastCut = segment.end;
      cuts.push(lastCut);
    }
  }
  return cuts;
}
