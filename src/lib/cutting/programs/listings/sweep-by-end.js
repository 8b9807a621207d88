export function fewestCuts(segments) {
  const cuts = []; // @begin
  const sorted = [...segments].sort((a, b) => a.end - b.end); // @sort
  let lastCut = -Infinity;
  for (const segment of sorted) {
    if (segment.start <= lastCut) continue; // @skip
    lastCut = segment.end;
    cuts.push(lastCut); // @cut
  }
  return cuts; // @done
}
