// Lets the cut reach a segment that starts just after it.
function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.start - b.start);
  const cuts = [];
  let next = 0;
  while (next < sorted.length) {
    let cut = sorted[next].end;
    next++;
    while (next < sorted.length && sorted[next].start <= cut + 1) {
      if (sorted[next].end < cut) cut = sorted[next].end;
      next++;
    }
    cuts.push(cut);
  }
  return cuts;
}
