// Moves the cut to a start, so the next segment seems to need its own.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.start - b.start);
  const cuts = [];
  let next = 0;
  while (next < sorted.length) {
    let cut = sorted[next].end;
    next++;
    while (next < sorted.length && sorted[next].start <= cut) {
      if (sorted[next].end < cut) cut = sorted[next].start;
      next++;
    }
    cuts.push(cut);
  }
  return cuts;
}
