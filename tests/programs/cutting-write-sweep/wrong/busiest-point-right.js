// Cuts where the most segments cross, and takes the rightmost on a tie.
function fewestCuts(segments) {
  const cuts = [];
  while (segments.length > 0) {
    const crowd = (at) => segments.filter((s) => s.start <= at && at <= s.end).length;
    const points = segments.map((s) => s.end).sort((a, b) => a - b);
    const cut = points.reduce((best, at) => (crowd(at) >= crowd(best) ? at : best));
    cuts.push(cut);
    segments = segments.filter((s) => cut < s.start || s.end < cut);
  }
  return cuts;
}
