// Greedy: the largest prize first.
function bestTotal(segments) {
  const kept = [];
  for (const s of segments.sort((a, b) => b.prize - a.prize)) {
    if (kept.every((k) => k.end < s.start || s.end < k.start)) kept.push(s);
  }
  return kept.reduce((total, s) => total + s.prize, 0);
}
