// Compares the ends as text.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => (String(a.end) < String(b.end) ? -1 : 1));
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
