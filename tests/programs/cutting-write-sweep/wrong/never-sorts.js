// Takes the segments as they come.
function fewestCuts(segments) {
  const sorted = [...segments];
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
