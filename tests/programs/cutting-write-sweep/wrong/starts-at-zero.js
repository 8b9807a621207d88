// Assumes that every number is above 0.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const cuts = [];
  let lastCut = 0;
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      lastCut = segment.end;
      cuts.push(lastCut);
    }
  }
  return cuts;
}
