// Looks only at the points from -100 to 100.
function fewestCuts(segments) {
  const cuts = [];
  for (let at = -100; at <= 100; at++) {
    if (segments.some((s) => s.end === at && !(s.start <= cuts.at(-1)))) cuts.push(at);
  }
  return cuts;
}
