// Takes a cut at 0 for no cut at all.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const cuts = [];
  let lastCut = null;
  for (const segment of sorted) {
    if (!lastCut || segment.start > lastCut) {
      lastCut = segment.end;
      cuts.push(lastCut);
    }
  }
  return cuts;
}
