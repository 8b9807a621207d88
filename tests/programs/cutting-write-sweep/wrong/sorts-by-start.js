// Sorts by start, but never moves a cut left.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.start - b.start);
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
