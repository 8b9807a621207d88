// Moves the last cut on for every segment.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const cuts = [];
  let lastCut = -Infinity;
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      cuts.push(segment.end);
    }
    lastCut = segment.end;
  }
  return cuts;
}
