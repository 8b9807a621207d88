// Records the start, but remembers the end.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const cuts = [];
  let lastCut = -Infinity;
  for (const segment of sorted) {
    if (segment.start > lastCut) {
      lastCut = segment.end;
      cuts.push(segment.start);
    }
  }
  return cuts;
}
