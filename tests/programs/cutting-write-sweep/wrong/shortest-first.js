// Cuts at the end of the shortest segment that is left.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - a.start - (b.end - b.start));
  const cuts = [];
  for (const segment of sorted) {
    if (!cuts.some((cut) => segment.start <= cut && cut <= segment.end)) {
      cuts.push(segment.end);
    }
  }
  return cuts;
}
