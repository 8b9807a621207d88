function fewestCuts(segments) {
  const sorted = [...segments].sort((a, b) => a.end - b.end);
  const cuts = [];
  let next = 0;
  while (next < sorted.length) {
    let cut = sorted[next].end;
    next++;
    while (next < sorted.length && sorted[next].start <= cut) {
      next++;
    }
    cuts.push(cut);
  }
  return cuts;
}
